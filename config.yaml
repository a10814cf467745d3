# Every key has a default; docs/staff.md lists them all. Paths are relative to this file.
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
  bank: 100000 # the opening balance, used once
  starting_chips: 1000 # given once to each player

tables: # the first is the default table
  main:
    dealer: house # or rotating: the players take turns to deal and bank
    rules: standard-simplified
    min_bet: 10
    max_bet: 500
