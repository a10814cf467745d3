# Every text that players read. Copy the keys that you want to change into a file of your own, and name that
# file in config.yaml under chat.messages.
#
#   {name}            a value; a text may use any of the fields that it has here
#   <gold>…</gold>    one of Minecraft's sixteen colours
#   `bet 50`          a command, shown with this server's prefix, and clickable
#   a list            several wordings, of which one is picked each time

mark: "<gold>♠ </gold>"

card: {ace: "A", jack: "J", queen: "Q", king: "K"}

button:
  hit: "Hit"
  stay: "Stay"
  double: "Double"
  split: "Split"
  surrender: "Surrender"
  insure: "Insure"
  decline: "Decline"
  again: "Again"

hand:
  hard: "{cards} = {total}"
  soft: "{cards} = soft {total}"
  aces: "{cards} = {total} <gray>(all aces drop to 1)</gray>"
  bust: "{cards} = <red>{total}, bust</red>"
  numbered: "{player} #{number}"

seat:
  taken: "You sit at {table}: {chips} chips, bets {min} to {max}."
  surprises: "<gray>Mind: {surprises}</gray>"
  how_to_bet: "Place a bet with `bet {min}`."
  left: "You leave {table}."
  left_in_round: "You leave {table}. This round still counts for you."
  closed: "{table} has closed."
  lost_no_bets: "Two rounds without a bet: you give up your seat."
  lost_timeouts: "You ran out of time twice, and give up your seat."
  lost_idle: "Nobody is betting, so you leave {table}."
  how_to_play: "<gray>Click your moves, or type them, as in `hit`.</gray>"

table:
  joined: "<gray>{player} sits down.</gray>"
  left: "<gray>{player} leaves the table.</gray>"
  deals: "{dealer} deals and banks. Bets {min} to {max}."
  deals_alone: "{dealer} deals and banks (bets {min} to {max}) once someone joins."
  skipped: "<gray>{player} cannot cover the bets, so the deal moves on.</gray>"
  shuffled: "<gray>{dealer} shuffles the shoe.</gray>"

bet:
  placed: "{player} bets {amount}."
  first: "{player} bets {amount}. Cards in {seconds}s, or when all bet."
  standing: "Your bet of {amount} is waiting for the deal."
  kept: "Your bet of {amount} is kept for the next round."
  not_kept: "Your bet of {amount} was not placed. {why}"
  returned: "Your bet of {amount} is returned."

round:
  shows: "{dealer} shows {card}."
  dealt: "{player}: {hand}"
  dealt_alone: "{dealer} shows {card}. {player}: {hand}"
  staked: "{player}: {hand}, {stake} staked"
  turn: "<gray>{player} to play.</gray>"
  prompt: "{dealer} shows {card}. {player}: {hand}\nYour move, {stake} staked: {moves}"
  insurance_prompt: "{dealer} shows {card}. {player}: {hand}\nInsure your {stake} for {insurance}? {moves}"
  warning_stay: "<yellow>{seconds} seconds left, then you stay.</yellow>"
  warning_decline: "<yellow>{seconds} seconds left, then you decline insurance.</yellow>"
  timed_out: "<gray>{player} is out of time.</gray>"
  dealer_draws: "<gray>{dealer}: {hand} and draws…</gray>"
  dealer: "{dealer}: {hand}"
  resumed: "The round at {table} goes on."
  pass: "Noted. There is nothing to pass: play moves on by itself."
  pass_on_turn: "Passing plays nothing. To keep your hand, `stay`."

move:
  hit: "{player} hits: {hand}"
  stay: "{player} stays: {hand}"
  double: "{player} doubles to {stake}: {hand}"
  split: "{player} splits: {hand}"
  surrender: "{player} surrenders."
  insure: "{player} insures for {insurance}."
  decline: "{player} declines insurance."

result:
  bust: "bust with {total}, {net}"
  dealer_21: "a dealer 21 beats everything, {net}"
  dealer_blackjack: "the dealer's blackjack wins, {net}"
  charlie: "{count}-card Charlie pays {pays}, {net}"
  two_card_21: "two-card 21 pays {pays}, {net}"
  twenty_one: "21 pays {pays}, {net}"
  win: "{total} beats {dealer_total}, {net}"
  dealer_bust: "the dealer busts, {net}"
  tie: "tied at {total}, and ties lose, {net}"
  push: "tied at {total}, a push, {net}"
  lose: "{total} loses to {dealer_total}, {net}"
  surrender: "surrender costs half, {net}"
  void: "void, {net}"
  insured: "{result}; insurance {net}"

settled:
  hand: "{player}: {result}"
  alone: "{player}: {result} ({chips} chips) {again}"
  chips: "You have {chips} chips. {again}"
  banker: "You banked the round: {net} ({chips} chips)"
  while_away: "Your result in round {round}: {results}"
  banked_while_away: "You banked round {round}: {net}"

where:
  unseated: "Blackjack! You have {chips} chips.\nTry `bet {min}`, `tables` or `help`."
  seated: "You sit at {table} with {chips} chips."
  dealing: "You deal and bank the next round."
  may_bet: "No cards yet. `bet AMOUNT`, from {min} to {max}."

balance:
  free: "You have {chips} chips."
  held: "You have {chips} chips, {held} of them at stake."

tables:
  line: "`join {table}` {dealer}, {min} to {max}, {seated}/{seats} seats"
  closed: "<gray>{table}: closed</gray>"
  rotating: "players deal"
  more: "<gray>…and {count} more.</gray>"

rules:
  title: "<gold>{table}: {rules}, bets {min} to {max}</gold>"
  standard_simplified: "Standard Simplified"
  classic: "classic blackjack"
  surprise_ties: "Ties lose."
  surprise_21: "A dealer 21 beats everything."
  surprise_aces: "Aces drop together: A A is 2."
  cards_d10: "Each card is a d10 roll: 1 is an ace, 10 a face card."
  cards_d13: "Each card is a d13 roll; 10, J, Q and K count ten."
  cards_shoe: "A {decks}-deck shoe, shuffled once 75% is dealt."
  aces_all_drop: "Aces count 11. If that busts, all of them count 1."
  aces_one_by_one: "Aces count 11, and drop to 1 one at a time."
  dealer_stands: "The dealer stays on any {stands_on} or more."
  dealer_hits_soft: "The dealer stays on {stands_on}, but hits a soft {stands_on}."
  ties_dealer: "Ties lose."
  ties_push: "Ties push: you keep your stake."
  dealer_21_wins: "A dealer 21 beats everything."
  peek: "The dealer checks for blackjack before you play."
  no_peek: "A dealer blackjack shows last, and takes doubles too."
  pays: "A win pays 1:1, 21 pays {twenty_one}, a two-card 21 {two_card_21}."
  charlie: "{charlie_cards} cards without a bust pay {charlie}."
  double: "Double on two cards: twice the stake, one more card."
  no_double: "No doubling."
  split: "Split pairs into up to {hands} hands; aces get one card."
  no_split: "No splitting."
  double_after_split_none: "No doubling after a split."
  double_after_split_one: "Only one split hand may double."
  double_after_split_any: "Any split hand may double."
  plain_21_after_split: "21 after a split is an ordinary 21."
  surrender: "Surrender your first two cards to lose only half."
  insurance: "Against an ace, insurance pays 2:1."

illegal:
  not_your_turn: "It is {player}'s turn."
  insurance_first: "First `insure` or `decline`."
  no_insurance_now: "Insurance is not on offer now."
  insurance_range: "Insurance is from 1 to {half}, half your stake."
  not_at_this_table: "You cannot {move} at this table."
  first_two_cards: "You can {move} only on your first two cards."
  not_after_split: "You cannot {move} after a split."
  one_double: "Only one of your split hands may double."
  not_a_pair: "Only a pair can be split."
  no_more_splits: "You cannot split again."
  player_short: "You have only {chips} to {move} with."
  banker_short: "The banker cannot cover it if you {move}."

refused:
  as: "<red>{why}</red>"
  unknown_command: "There is no \"{typed}\". Try `help`."
  did_you_mean: "There is no \"{typed}\". Did you mean `{usage}`?"
  usage: "Type it like this: `{usage}`"
  too_long: "That is over {most} characters."
  not_an_amount: "\"{typed}\" will not do. Use whole chips, like 50 or 1k."
  amount_too_big: "No amount can be over {most}."
  too_many_in_play: "That would put over {most} chips in play."
  no_such_table: "No table or seated player is called {name}. See `tables`."
  not_seated: "You are not at a table. Try `join`."
  already_seated: "You already sit at {table}."
  table_full: "{table} is full. See `tables`."
  closed: "{table} is closed."
  hand_elsewhere: "Wait until your round at {table} is over."
  no_hand: "You have no hand in play. Start with `bet AMOUNT`."
  dealers_turn: "It is the dealer's turn."
  bet_in_round: "Finish this round before you bet again."
  no_last_bet: "You have not bet yet. Try `bet AMOUNT`."
  under_min: "The smallest bet here is {min}."
  over_max: "The most you can bet here is {most}."
  short: "You do not have that much. The most you can bet is {most}."
  broke: "You have {most} chips, and the smallest bet is {min}."
  over_cover: "The most that the banker can cover for you is {most}."
  no_cover: "The banker can cover only {most}, and bets start at {min}."
  nobody_can_deal: "Nobody can bank this table: it takes {cover} chips a seat."
  you_deal: "You deal this round, so you do not bet."
  you_deal_next: "Your turn to deal came while you were away. You bank the next round."
  bank_short: "The bank has only {most} that is not at stake."

trouble:
  lagged: "Your cards had not reached you, so that move was not played."
  flood: "Too many commands at once. The rest were ignored."
  frozen: "The casino cannot save, so play is frozen. Your last command did not count. No chips are lost."
  thawed: "The casino can save again, and play goes on."
  failed: "That went wrong, and nothing changed. Please tell the staff."
  unheard: "A command was ignored, since chat did not show an account name. Take off your nickname, or ask the staff."
  unheard_slash: "Under a nickname, play with `help` and the other slash commands."
  no_slash: "Slash commands are off here. Type it in chat, as in `help`."
  old_button: "That button is out of date. `hand` shows where you stand."

help:
  play: "<gold>Get closer to 21 than the dealer, without going over.</gold>"
  line: "`{usage}` <gray>{about}</gray>"

about:
  bet: "sit down and bet"
  again: "repeat your last bet"
  hit: "take a card"
  stay: "keep your hand"
  double: "double the stake for one last card"
  split: "play a pair as two hands"
  surrender: "give up the hand for half"
  insure: "bet on a dealer blackjack"
  decline: "turn down insurance"
  pass: "plays nothing"
  hand: "show the table again"
  balance: "count your chips"
  rules: "how this table plays"
  tables: "list the tables"
  join: "sit at a table, or with a player"
  leave: "give up your seat"
  help: "commands by topic"
