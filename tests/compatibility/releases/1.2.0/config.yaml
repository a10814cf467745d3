server: {directory: ., rcon: {host: 127.0.0.1, port: 25575}, log_encoding: auto, rejoin_seconds: 60}
chat: {prefix: ['!bj', bj], formats: ['<{player}> {message}'], slash: auto, buttons: trigger, messages: messages.yaml}
data_directory: data
staff: [Aldric]
house: {bank: 100000, starting_chips: 1000, floor: 20000, daily_loss_limit: 20000, player_daily_win_limit: 5000,
        refill: 100, timezone: Europe/Berlin, theme: tavern, currency: {de: [Krone, Kronen], en: [chip, chips]}}
backups: {keep: 3}
cashier: {currency: scoreboard, objective: money, allow_free_chips: true, allow_player_edge: true}
social: {max_bet: 500, roleplay: [think]}
owners: {max_credit: 2000}
roleplay: {security: 3, dc: {count: 15}}
tables:
  main: {dealer: house, rules: standard-simplified, min_bet: 10, max_bet: 500, pace_seconds: 0, wage: 5}
  den: {dealer: rotating, pace_seconds: 0}
  boar: {title: The Gilded Boar, pace_seconds: 0}
  shoe:
    rules: {preset: classic, decks: 2, pays: {two_card_21: 6:5}}
    roleplay: [think, count, cheat, quick]
    place: [0, 64, 0]
    pace_seconds: 0
  glass:
    fair: true
    display: true
    place: {x: 0, y: 64, z: 5, facing: north}
    player_daily_loss_limit: 900
    pace_seconds: 0
