# Every key has a default; docs/config.md lists them all. Paths are relative to this file.
server:
  directory: /srv/minecraft # holds server.properties and logs/latest.log
  # The RCON port and password are read from server.properties, unless you set them here:
  # rcon: {host: 127.0.0.1, port: 25575, password: 'secret'}

chat:
  prefix: '!bj'
  formats: ['<{player}> {message}']

data_directory: data

staff: [] # names or UUIDs; the server's ops count too

house:
  theme: casino # or tavern, or a theme file of your own
  # currency: [crown, crowns]
  bank: 100000 # the opening balance, used once
  starting_chips: 1000 # given once to each player
  # The default game favours the player, so these keep the bank from running dry.
  floor: 20000 # at this balance the house stops taking bets and alerts staff
  daily_loss_limit: 20000
  player_daily_win_limit: 5000
  player_daily_loss_limit: 5000

tables: # the first is the default table
  main:
    # title: The Gilded Boar
    dealer: house # or rotating: the players take turns to deal and bank
    rules: standard-simplified
    # Any one of these gives the house the edge instead; `companion odds` shows by how much.
    # rules: {pays: {twenty_one: '6:5'}}
    # rules: {dealer_stands_on: 17}
    # rules: classic
    min_bet: 10
    max_bet: 500

# To keep rules that favour the player, and hear no more warnings about them:
# accept_player_edge: true
