# German. Model-translated, and not yet checked by native speakers.
# {house} may be "das Haus" or "die Kasse", so it stands only in the nominative or accusative, and never first.

language:
  name: Deutsch
  commands:
    bet: [setzen, setze, setz, einsatz]
    again: [nochmal, erneut]
    hit: [ziehen, ziehe, zieh, karte]
    stay: [halten, halte, stehen, bleiben]
    double: [doppeln, verdoppeln]
    split: [teilen, splitten]
    balance: [guthaben, konto]
    rules: regeln
    pass: [passen, passe]
    help: hilfe
    tables: tische
    join: [beitreten, mitspielen, hinsetzen, spielen]
    watch: [zusehen, zuschauen]
    cancel: [zurück, zurueck, abbrechen]
    sit out: aussetzen
    leave: [gehen, verlassen, aufstehen]
    odds: chancen
    hand: [hand, blatt]
    surrender: aufgeben
    insure: [versichern, versicherung]
    decline: ablehnen
    seed: wort
    proof: beweis
    pay: [zahlen, bezahlen]
    tip: trinkgeld
    buy: kaufen
    cashout: [einlösen, einloesen, auszahlen]
    history: verlauf
    round: runde
    stats: statistik
    top: [top, rangliste]
    refill: [auffüllen, auffuellen]
    borrow: leihen
    losslimit: verlustlimit
    exclude: selbstsperre
    host: [eröffnen, eroeffnen, hosten]
    host set: [umstellen, hosten ändern]
    agree: zustimmen
    invite: einladen
    practice: [üben, ueben]
    name: name
    chat: chat
    language: sprache
    sounds: [töne, toene]
    roll: [würfeln, wuerfeln, würfel]
    think: [denken, nachdenken, tipp]
    # Not zählen: without its accent that is zahlen.
    count: [mitzählen, mitzaehlen]
    cheat: [schummeln, mogeln, betrügen]
    distract: ablenken
    accept: annehmen
    secrets: geheim
    quick: [schnell, schnellspiel]
    wisdom: weisheit
    charisma: charisma
    draw: [hälfte, haelfte]
    press: wagen
    sheet: [bogen, charakterbogen]
    condition: zustand
    gm: [spielleiter, sl]
    check: probe
    resign: abtreten
    gm accept: spielleiter annehmen
    confirm: [bestätigen, bestaetigen]
    suspects: [verdächtige, verdaechtige]
    swap: [ablösen, abloesen]
    shuffle: mischen
    restrict: begrenzen
    review: sichten
    question: befragen
    refuse: abweisen
    pardon: entlasten
    shift: schicht
    shift start: [schicht start, schicht beginnen]
    shift end: [schicht ende, schicht beenden]
    deal: [austeilen, geben]
    reveal: aufdecken
    pause: pause
    resume: [weiter, fortsetzen]
    nudge: erinnern
    skip: [überspringen, ueberspringen]
    unseat: wegschicken
    limit: limit
    open: [öffnen, oeffnen]
    close: schließen
    void: annullieren
    hire: anstellen
    fire: entlassen
    wage: lohn
    ban: sperren
    unban: entsperren
    bans: sperrliste
    dealers: dealerliste
    place: platzieren
    unplace: freigeben
    build: [aufbauen, bauen]
    unbuild: abbauen
    table add: tisch neu
    table set: [tisch ändern, tisch aendern]
    table dealer: tisch dealer
    table remove: tisch entfernen
    bank: bank
    bank add: bank einzahlen
    bank take: bank abheben
    grant: gutschreiben
    take: abbuchen
    refund: erstatten
    dispute: einspruch
    disputes: [einsprüche, einsprueche]
    dismiss: verwerfen
    books: bilanz
    credit: kredit
    debts: schulden
    set: festlegen
    found: [gründen, gruenden]
    owner: besitzer
    pay on: zahlungen an
    pay off: zahlungen aus
    pending: ausstehend
    resolve: [klären, klaeren]
    cashier open: [kasse öffnen, kasse auf]
    cashier close: [kasse schließen, kasse zu]
    reload: [neuladen, neu laden]
    table title: tisch titel
    page: seite
    say: sagen
    shift cards: schicht karten
    tournament: "turnier"
    enter: "anmelden"
    withdraw: "abmelden"
    tournament open: ["turnier öffnen", "turnier eröffnen"]
    tournament start: ["turnier start", "turnier starten"]
    tournament cancel: ["turnier absagen", "turnier abbrechen"]
  options:
    play: spiel
    table: tisch
    money: geld
    social: freunde
    roleplay: [rollenspiel, rp]
    security: sicherheit
    dealer: dealer
    house: haus
    banking: finanzen
    staff: team
    max: [max, maximum]
    all: [alles, alle]
    min: [min, minimum]
    chips: [chips, jetons]
    k: [k, tsd]
    m: [m, mio]
    profit: profit
    win: gewinn
    streak: serie
    season: saison
    week: woche
    today: heute
    yesterday: gestern
    off: aus
    classic: klassisch
    standard: standard
    decks: decks
    double: [doppeln, verdoppeln]
    split: [teilen, splitten]
    surrender: aufgeben
    insurance: [versicherung, versichern]
    no-double: ohne-doppeln
    no-split: ohne-teilen
    no-surrender: ohne-aufgeben
    no-insurance: ohne-versicherung
    push: [patt, unentschieden]
    no-push: ohne-patt
    fixed: fest
    private: privat
    slow: langsam
    practice: [üben, ueben, übung]
    solo: solo
    fair: fair
    think: denken
    count: [mitzählen, mitzaehlen, zählen]
    cheat: [schummeln, mogeln]
    quick: [schnell, schnellspiel]
    no-think: ohne-denken
    no-count: [ohne-mitzählen, ohne-mitzaehlen]
    no-cheat: ohne-schummeln
    no-quick: ohne-schnell
    no-fair: ohne-fair
    rotating: reihum
    anyway: trotzdem
    brief: kurz
    full: [lang, voll]
    default: standard
    on: [an, ein]
    deep: tief
    read: lesen
    edge: vorteil
    raise: [erhöhen, erhoehen]
    pro: profi
    mark: zinken
    collude: absprache
    device: [gerät, geraet]
    switch: tauschen
    shuffle: mischen
    team: bande
    peek: [spähen, spaehen]
    shuffler: mischer
    intelligence: intelligenz
    wisdom: weisheit
    charisma: charisma
    dexterity: [geschick, geschicklichkeit]
    sleight: fingerfertigkeit
    deception: [täuschen, taeuschen]
    perception: wahrnehmung
    insight: [menschenkenntnis, motiv]
    tools: werkzeug
    gambler: profispieler
    contact: kontakt
    distracted: abgelenkt
    intoxicated: betrunken
    none: keiner
    adv: vorteil
    dis: nachteil
    bare: schlicht
    standard-simplified: standard-vereinfacht
    floor: reserve
    daily_loss_limit: tagesverlust
    player_daily_win_limit: spieler_tagesgewinn
    player_daily_loss_limit: spieler_tagesverlust
    daily_tip_limit: tagestrinkgeld
    done: erfolgt
    undone: storniert
    rolls: würfe
    no-rolls: ohne-würfe
    no-slow: nicht-langsam
    vs: gegen
    tournament: "turnier"
    titles: "titel"
    hands: ["hände", "haende"]
    prize: "preis"
  labels:
    AMOUNT: BETRAG
    NAME: NAME
    TABLE: TISCH
    TOPIC: THEMA
    SEAT: PLATZ
    WORD: WORT
    ROUND: RUNDE
    NUMBER: NUMMER
    DAYS: TAGE
    DAY: TAG
    MIN: MIN
    MAX: MAX
    OPTIONS: OPTIONEN
    CODE: CODE
    DICE: WÜRFEL
    BENEFIT: NUTZEN
    METHOD: METHODE
    DETAIL: DETAIL
    CHANGE: ÄNDERUNG
    CONDITION: ZUSTAND
    SKILL: FERTIGKEIT
    DC: SG
    MINUTES: MINUTEN
    REASON: GRUND
    HOUSE: HAUS
    RADIUS: RADIUS
    RULES: REGELN
    LIMIT: LIMIT
    OWNER: BESITZER
    MODIFIER: MODIFIKATOR
    TITLE: TITEL
    WORDS: WORTE
    BUYIN: "STARTGELD"
    N: "N"

mark: "<gold>♠ </gold>"

card: {ace: "A", jack: "J", queen: "Q", king: "K"}

button:
  hit: "Ziehen"
  stay: "Halten"
  double: "Doppeln"
  split: "Teilen"
  surrender: "Aufgeben"
  insure: "Versichern"
  decline: "Ablehnen"
  again: "Nochmal"
  amount: "{amount}"
  other: "Mehr…"
  bet: "Setzen…"
  join: "Beitreten"
  leave: "Gehen"
  tables: "Tische"
  table: "{table}"
  rules: "Regeln"
  older: "Ältere"
  more: "Mehr"
  round: "Runde"
  refund: "Erstatten"
  dismiss: "Verwerfen"
  language: "{name}"
  shift_start: "Schicht beginnen"
  shift_end: "Schicht beenden"
  deal: "Austeilen"
  reveal: "Aufdecken"
  secrets: "…"
  accept: "Annehmen"
  think: "Denken"
  deep: "Tief"
  read: "Lesen"
  edge: "Vorteil"
  raise: "Erhöhen"
  pro: "Profi"
  mark: "Zinken"
  collude: "Absprache"
  device: "Gerät"
  switch: "Tauschen"
  shuffle: "Mischen"
  team: "Bande"
  chips: "Chips"
  peek: "Spähen"
  shuffler: "Mischer"
  distract: "Ablenken"
  wisdom: "Weisheit"
  charisma: "Charisma"
  draw: "Hälfte"
  press: "Wagen"
  confirm: "Bestätigen"
  enter: "Anmelden"
  withdraw: "Abmelden"

hand:
  hard: "{cards} = {total}"
  soft: "{cards} = soft {total}"
  aces: "{cards} = {total} <gray>(alle Asse zählen 1)</gray>"
  bust: "{cards} = <red>{total}, überkauft</red>"
  numbered: "{player} #{number}"

seat:
  taken: "Du sitzt an {table}: {chips} {chips|Chip|Chips}, Einsatz {min} bis {max}."
  surprises: "<gray>Achtung: {surprises}</gray>"
  how_to_bet: "Spiel mit: `bet {min}`."
  left: "Du verlässt {table}."
  left_in_round: "Du verlässt {table}. Diese Runde zählt noch für dich."
  closed: "{table} hat geschlossen."
  lost_no_bets: "Zwei Runden ohne Einsatz: Du räumst deinen Platz."
  lost_sat_out: "Du hast zu lange ausgesetzt und räumst deinen Platz. Zurück mit `join {table}`."
  lost_timeouts: "Zweimal lief die Zeit ab: Du räumst deinen Platz."
  lost_idle: "Niemand setzt, also verlässt du {table}."
  banked_idle: "Du hast Runde um Runde wortlos die Bank gehalten und verlässt {table}."
  still_banking: "<yellow>Noch da? Tippe `hand`, sonst ist deine nächste Runde als Bank die letzte.</yellow>"
  how_to_play: "<gray>Klicke deine Züge an oder tippe sie: `hit`.</gray>"
  unseated: "Du wirst gebeten, {table} zu verlassen."
  will_unseat: "{player} geht nach dieser Runde."
  sitting_out: "Dein Platz bleibt dir {rounds} {rounds|Runde|Runden}. Zum Spielen: `join` oder setzen."
  still_in_round: "Diese Runde zählt noch für dich."
  watching: "Du siehst an {table} zu. Ende mit `leave`."

table:
  joined: "<gray>{player} nimmt Platz.</gray>"
  left: "<gray>{player} verlässt den Tisch.</gray>"
  sits_out: "<gray>{player} setzt aus.</gray>"
  sits_in: "<gray>{player} ist wieder dabei.</gray>"
  deals: "{dealer} gibt und hält die Bank. Einsatz {min} bis {max}."
  deals_alone: "{dealer} gibt und hält die Bank (Einsatz {min} bis {max}), sobald jemand beitritt."
  skipped: "<gray>{player} kann die Einsätze nicht decken, die Bank wandert weiter.</gray>"
  shuffled: "<gray>{dealer} mischt die Karten.</gray>"
  paused: "<yellow>{player} pausiert den Tisch für bis zu {seconds} s.</yellow>"
  resumed: "<yellow>Es geht weiter.</yellow>"
  nudged: "{dealer} sieht {player} an und wartet."

bet:
  invited: "Einsatz: {buttons}"
  dialog_title: "Dein Einsatz"
  dialog_slider: "Chips"
  dialog_button: "Setzen"
  placed: "{player} setzt {amount}."
  first: "{player} setzt {amount}. Karten in {seconds} s oder wenn alle setzen."
  standing: "Dein Einsatz von {amount} wartet auf die Karten."
  kept: "Dein Einsatz von {amount} gilt für die nächste Runde."
  cancelled: "{player} nimmt den Einsatz von {amount} zurück."
  all_is_max: "Nicht alle deine Chips: {amount} ist hier das Maximum."
  not_kept: "Dein Einsatz von {amount} wurde nicht gesetzt. {why}"
  returned: "Du bekommst deinen Einsatz von {amount} zurück."
  waiting: "<gray>Die Karten warten kurz auf {players}.</gray>"

round:
  shows: "{dealer} zeigt {card}."
  dealt: "{player}: {hand}"
  dealt_alone: "{dealer} zeigt {card}. {player}: {hand}"
  staked: "{player}: {hand}, Einsatz {stake}"
  turn: "<gray>{player} ist dran.</gray>"
  prompt: "{dealer} zeigt {card}. {player}: {hand}\nDein Zug, Einsatz {stake}: {moves}"
  insurance_prompt: "{dealer} zeigt {card}. {player}: {hand}\nDeine {stake} versichern? Du setzt {insurance} auf Dealer-Blackjack, 2:1. {moves}"
  insurance_offered: "<gray>{dealer} bietet Versicherung an.</gray>"
  warning_stay: "<yellow>Noch {seconds} {seconds|Sekunde|Sekunden}, dann hältst du.</yellow>"
  warning_decline: "<yellow>Noch {seconds} {seconds|Sekunde|Sekunden}, dann bleibst du unversichert.</yellow>"
  timed_out: "<gray>Die Zeit für {player} ist um.</gray>"
  skipped: "<gray>{dealer} wartet nicht länger auf {player}.</gray>"
  dealer_draws: "<gray>{dealer}: {hand} und zieht…</gray>"
  dealer: "{dealer}: {hand}"
  resumed: "Die Runde an {table} geht weiter."
  pass: "Notiert. Passen ist unnötig: Es geht von selbst weiter."
  pass_on_turn: "Passen ist kein Zug. Keine Karte mehr? `stay`."

move:
  hit: "{player} zieht: {hand}"
  stay: "{player} hält: {hand}"
  double: "{player} doppelt auf {stake}: {hand}"
  split: "{player}, nach dem Teilen: {hand}"
  surrender: "{player} gibt auf."
  insure: "{player} versichert für {insurance}."
  decline: "{player} lehnt die Versicherung ab."
  rolled: "{player} würfelt {roll}: {hand}"

result:
  bust: "mit {total} überkauft, {net}"
  dealer_21: "Dealer-21 schlägt alles, {net}"
  dealer_blackjack: "Dealer hat Blackjack, {net}"
  charlie: "{count}-Karten-Charlie zahlt {pays}, {net}"
  two_card_21: "21 mit zwei Karten zahlt {pays}, {net}"
  twenty_one: "21 zahlt {pays}, {net}"
  win: "{total} schlägt {dealer_total}, {net}"
  dealer_bust: "Dealer überkauft, {net}"
  tie: "Gleichstand bei {total} verliert, {net}"
  push: "Patt bei {total}, {net}"
  lose: "{total} verliert gegen {dealer_total}, {net}"
  surrender: "Aufgeben kostet die Hälfte, {net}"
  void: "annulliert, {net}"
  listed: "{result}."
  insured: "{result}; Versicherung {net}"
  forfeit: "beim Schummeln ertappt, {net}"
  quick: "Schnellspiel, {net}"
  blackjack: "Blackjack zahlt {pays}, {net}"

settled:
  hand: "{player}: {result}"
  alone: "{player}: {result} ({chips} {chips|Chip|Chips}) {again}"
  chips: "Du hast {chips} {chips|Chip|Chips}. {again}"
  banker: "Deine Runde als Bank: {net} ({chips} {chips|Chip|Chips}) {again}"
  while_away: "Dein Ergebnis in Runde {round}: {results}"
  banked_while_away: "Du warst in Runde {round} die Bank: {net}"
  refunded: "Runde {round} ist annulliert, dein Einsatz geht zurück."

brief:
  first_bet: "{player} setzt {amount}. Karten in {seconds} s."
  own_bet: "Du setzt {amount}."
  row: "{items}"
  dealt: "{player} {cards}"
  hand: "{player} {hand}"
  prompt: "Einsatz {stake}: {hand} vs {card} {moves}"
  split_prompt: "Hand {number}, Einsatz {stake}: {hand} vs {card} {moves}"
  insurance_prompt: "{hand} vs {card}. Versichern heißt: {insurance} auf Dealer-Blackjack setzen, 2:1. {moves}"
  stay: "<gray>Du hältst bei {total}.</gray>"
  split: "{player} teilt: {first} und {second}"
  net: "{player} {net}"
  shuffled: "<gray>Gemischt.</gray>"
  own_net: "Du {net} ({chips} {chips|Chip|Chips})"
  result: "Du: {results} ({chips} {chips|Chip|Chips})"
  banked: "Du als Bank {net} ({chips} {chips|Chip|Chips})"
  insurance_offer: "{insurance} auf Dealer-Blackjack? {moves}"

bar:
  playing: "{hands} <gray>•</gray> {dealer} <gray>•</gray> {turn}"
  watching: "{dealer} <gray>•</gray> {turn}"
  dealer: "{dealer} {cards}"
  turn: "{player} ist dran"
  your_turn: "<green>Du bist dran</green>"
  insurance: "Versicherung"
  paused: "<yellow>Pause</yellow>"
  clock: "Du bist dran"

where:
  ways: "{buttons}"
  unseated: "Blackjack! Du hast {chips} {chips|Chip|Chips}, Einsatz ab {min}.\n{next}"
  seated: "Du sitzt mit {chips} {chips|Chip|Chips} an {table}."
  dealing: "Nächste Runde gibst du und hältst die Bank."
  may_bet: "Noch keine Karten. `bet AMOUNT`, {min} bis {max}."
  between_rounds: "Noch keine Karten. Bisher gesetzt: {bets}."
  bets: "Einsätze: {bets}."
  bet: "{player} {amount}"
  yet_to_bet: "<gray>Noch ohne Einsatz: {players}.</gray>"
  on_shift: "Du hast Schicht an {table}."
  gm: "Du leitest das Spiel an {table}."

balance:
  free: "Du hast {chips} {chips|Chip|Chips}."
  held: "Du hast {chips} {chips|Chip|Chips}, davon {held} im Spiel."
  credit: "Kreditrahmen: {line}. Du schuldest {debt}."
  practice: "An diesem Tisch hast du {chips} {chips|Übungschip|Übungschips}."

tables:
  join: "Platz nehmen: {buttons}"
  line: "`join {table}` {dealer}, {min} bis {max}, {seated}/{seats} Plätze"
  closed: "<gray>{table}: geschlossen</gray>"
  rotating: "Spieler geben"
  more: "<gray>…und {count} {count|weiterer|weitere}.</gray>"
  placed: "`join {table}` {dealer}, {min} bis {max}, {seated}/{seats} Plätze, bei {place}"
  private: "<gray>{table}: privat</gray>"
  elsewhere: "<gray>{table}: auf {server}, {min} bis {max}, {seated}/{seats} Plätze</gray>"

rules:
  title: "<gold>{table}: {rules}, Einsatz {min} bis {max}</gold>"
  standard_simplified: "Standard (vereinfacht)"
  classic: "klassisches Blackjack"
  surprise_ties: "Gleichstand verliert."
  surprise_21: "Dealer-21 schlägt alles."
  surprise_aces: "Asse fallen zusammen auf 1: A A ist 2."
  cards_d10: "Jede Karte ist ein d10-Wurf: 1 ist ein Ass, 10 ein Bild."
  cards_d13: "Jede Karte ist ein d13-Wurf; 10, J, Q und K zählen 10."
  cards_shoe: "Schlitten mit {decks} {decks|Deck|Decks}, gemischt wird nach 75 %."
  aces_all_drop: "Asse zählen 11. Ist das zu viel, zählen alle 1."
  aces_one_by_one: "Asse zählen 11 und fallen einzeln auf 1."
  dealer_stands: "Der Dealer hält immer ab {stands_on}."
  dealer_hits_soft: "Der Dealer hält ab {stands_on}, zieht aber bei soft {stands_on}."
  ties_dealer: "Gleichstand verliert."
  ties_push: "Gleichstand ist ein Patt: Der Einsatz bleibt dir."
  dealer_21_wins: "Eine 21 des Dealers schlägt alles."
  peek: "Der Dealer prüft vor deinem Zug auf Blackjack."
  no_peek: "Ein Dealer-Blackjack zeigt sich zuletzt und nimmt auch Gedoppeltes."
  pays: "Ein Sieg zahlt 1:1, 21 zahlt {twenty_one}, mit zwei Karten {two_card_21}."
  charlie: "{charlie_cards} {charlie_cards|Karte|Karten} ohne Überkaufen {charlie_cards|zahlt|zahlen} {charlie}."
  double: "Doppeln mit zwei Karten: Einsatz mal 2, eine Karte."
  no_double: "Kein Doppeln."
  split: "Teile Paare in bis zu {hands} {hands|Hand|Hände}; je Ass eine Karte."
  no_split: "Kein Teilen."
  double_after_split_none: "Kein Doppeln nach dem Teilen."
  double_after_split_one: "Nur eine geteilte Hand darf doppeln."
  double_after_split_any: "Jede geteilte Hand darf doppeln."
  plain_21_after_split: "21 nach dem Teilen ist eine einfache 21."
  surrender: "Aufgeben mit den ersten zwei Karten kostet die Hälfte."
  insurance: "Gegen ein Ass zahlt die Versicherung 2:1."
  rotating: "Geben und Bank gehen reihum."
  fair: "Jede Karte ist prüfbar: `seed WORD` vor der Runde, `proof` danach."
  fixed: "Der Gastgeber gibt immer und hält die Bank."
  practice: "Nur Übungschips. Sie verfallen, wenn der Tisch schließt."
  cheating: "<yellow>An diesem Tisch dürfen Charaktere schummeln.</yellow>"
  timers: "Ein Zug dauert {turn} s, eine Pause bis zu {pause} s."
  pays_blackjack: "Ein Sieg zahlt 1:1, 21 zahlt {twenty_one}, Blackjack {two_card_21}."
  paragraph: "{sentences}"

quiet:
  turn: "Dein Zug: {hand} vs {card}"
  next_move: ""
  result: "Du: {net} ({chips} {chips|Chip|Chips})"

world:
  title: "<gold>{table}</gold>"
  limits: "Einsatz {min} bis {max}"
  closed: "<red>Geschlossen</red>"
  paused: "<yellow>Pause</yellow>"
  dealer: "<gold>{dealer}</gold>"
  free: "<aqua>Platz frei</aqua>"
  seated: "{player}"
  staked: "{player} <gold>{amount}</gold>"
  hard: "{total}"
  soft: "Soft {total}"
  bust: "<red>Überkauft {total}</red>"
  in_play: "<yellow>> {total}</yellow>"
  won: "{total} <green>gewinnt</green> {net}"
  lost: "{total} <red>verliert</red> {net}"
  even: "{total} <gray>±0</gray>"
  sit: "<aqua>Beitreten</aqua>"
  leave: "<gray>Gehen</gray>"
  bet: "<gold>Setze {amount}</gold>"
  go_on: "<green>{move}</green>"
  stop: "<red>{move}</red>"

unbuildable:
  old: "Gebaute Tische brauchen Minecraft 1.20 oder neuer, hier laufen sie im Chat."
  unknown_version: "Gebaute Tische laufen im Chat, bis die Serverversion bekannt ist. Starte den Server neu oder setze server.version."
  broadcast: "Gebaute Tische laufen im Chat, bis in server.properties broadcast-rcon-to-ops=false steht, sonst würde den Ops jede Karte gemeldet."
  no_data: "Gebaute Tische brauchen den Befehl data, der Folia fehlt. Hier laufen sie im Chat."

illegal:
  not_your_turn: "{player} ist dran. Warte, oder siehe `hand`."
  insurance_first: "Erst `insure` oder `decline`."
  no_insurance_now: "Gerade gibt es keine Versicherung. {next}"
  insurance_range: "Versichern geht von 1 bis {half}, dem halben Einsatz. `insure {half}` oder `decline`."
  not_at_this_table: "An diesem Tisch kannst du nicht {move}. {next}"
  first_two_cards: "Du kannst nur mit den ersten zwei Karten {move}. {next}"
  not_after_split: "Nach dem Teilen kannst du nicht {move}. {next}"
  one_double: "Nur eine deiner geteilten Hände darf doppeln. {next}"
  not_a_pair: "Nur ein Paar lässt sich teilen. {next}"
  no_more_splits: "Du kannst nicht noch einmal teilen. {next}"
  player_short: "Du hast nur {chips}, zu wenig, um zu {move}. {next}"
  banker_short: "Du kannst nicht {move}: Die Bank deckt es nicht. {next}"

refused:
  as: "<red>{why}</red>"
  unknown_command: "\"{typed}\" gibt es nicht. Versuch `help`."
  did_you_mean: "\"{typed}\" gibt es nicht. Meinst du `{usage}`?"
  usage: "Tippe es so: `{usage}`"
  too_long: "Das ist länger als {most} Zeichen. Kürze es."
  not_an_amount: "\"{typed}\" geht nicht. Nimm ganze Chips, etwa 50 oder 1k."
  two_amounts: "\"{typed}\" geht nicht: Es kann {small} oder {large} heißen. Nimm ganze Chips, nur in Ziffern."
  amount_too_big: "Kein Betrag darf über {most} liegen. Nimm weniger."
  too_many_in_play: "Damit {most|wäre|wären} über {most} {most|Chip|Chips} im Umlauf. Nimm weniger."
  no_such_table: "Kein Tisch und niemand an einem Tisch heißt {name}. Siehe `tables`."
  which_table: "Kein Tisch heißt nur {name}. Meinst du {names}?"
  not_seated: "Du sitzt an keinem Tisch. Versuch `join`."
  already_seated: "Du sitzt schon an {table}. Siehe `hand`."
  table_full: "{table} ist voll. Siehe `tables`."
  closed: "{table} ist geschlossen. Siehe `tables`."
  hand_elsewhere: "Warte, bis deine Runde an {table} vorbei ist."
  no_hand: "Du hast keine Hand im Spiel. {next}"
  dealers_turn: "Der Dealer ist dran. Warte auf das Ergebnis."
  bet_in_round: "Spiel erst diese Runde zu Ende. Siehe `hand`."
  bet_dealt: "Es ist ausgeteilt, der Einsatz gilt. Siehe `hand`."
  nothing_to_cancel: "Du hast keinen Einsatz liegen. Siehe `balance`."
  banks_every_round: "Du hältst hier jede Runde die Bank. Ende mit `leave`."
  no_last_bet: "Du hast noch nie gesetzt. Versuch `bet AMOUNT`."
  under_min: "Der Mindesteinsatz ist hier {min}. Versuch `bet {min}`."
  over_max: "Der Höchsteinsatz ist hier {most}. Versuch `bet {most}`."
  short: "So viel hast du nicht. Du kannst höchstens {most} setzen. Versuch `bet {most}`."
  broke: "Du hast {most} {most|Chip|Chips}, der Mindesteinsatz ist {min}. {next}"
  over_cover: "Die Bank deckt für dich höchstens {most}. Versuch `bet {most}`."
  no_cover: "Die Bank deckt nur {most}, der Mindesteinsatz ist {min}. Versuch es später, oder siehe `tables`."
  nobody_can_deal: "Niemand kann hier die Bank halten: Das braucht {cover} {cover|Chip|Chips} pro Platz. Warte auf jemanden, oder siehe `tables`."
  host_away: "{player} hält hier die Bank und ist fort. Warte, oder spiel am eigenen Tisch: `host`"
  tip_limit: "Trinkgeld ist auf {limit} am Tag begrenzt. Bis 00:00 {zone} kannst du noch {most} geben."
  you_deal: "Du gibst in dieser Runde und setzt nicht. Warte auf die anderen."
  you_deal_next: "Du hast dein Geben verpasst und hältst nächste Runde die Bank. Setze danach."
  bank_short: "Die Bank hat nur {most} frei, der Rest ist im Spiel. Nimm nicht mehr."
  role: "Das dürfen nur {roles}. Frag sie, oder siehe `help`."
  no_position: "Dieser Server weiß nicht, wo du stehst: Wie Folia fehlt ihm der Befehl data. Gib dem Tisch in config.yaml einen Ort, mit den Koordinaten aus F3."
  number_range: "\"{typed}\" geht nicht. Nimm eine ganze Zahl von {min} bis {max}."
  not_one_of: "\"{typed}\" geht nicht. Zur Wahl: {choices}."
  no_such_player: "Niemand namens {name} ist online oder hat ein Konto. Prüfe den Namen, oder bitte die Person, sich einzuloggen."
  which_player: "Niemand heißt nur {name}. Meinst du {names}?"
  ambiguous: "{name} passt auf {names}. Achte auf Großbuchstaben."
  bad_character_name: "Ein Name hat bis zu {most} Buchstaben, Ziffern, Leerzeichen, Punkte und Bindestriche. Nimm einen anderen."
  bad_table_name: "Ein Name ist ein Wort aus bis zu 24 Buchstaben, Ziffern, - und _. Nimm einen anderen."
  name_taken: "{name} ist vergeben oder einem Namen zu ähnlich. Nimm einen anderen."
  no_such_house: "Kein Haus heißt {name}. Die Häuser: {names}."
  wage_range: "Du kannst höchstens {most} Lohn zahlen. Für mehr frag das Team."
  not_your_house: "Das gehört einem anderen Haus. Frag dessen Besitzer oder das Team."
  owns_one: "{player} besitzt schon {house}. Wähle jemand anderen, oder erst `owner {house} NAME`."
  too_many_tables: "Ein Haus darf {most} {most|Tisch|Tische} haben. Erst `table remove TABLE`."
  table_in_config: "{table} steht in config.yaml. Entferne ihn dort, oder `close {table}`."
  table_opened_in_game: "Ein Tisch namens {table} wurde im Spiel eröffnet. Nimm in config.yaml einen anderen Namen."
  closed_by_staff: "Das hat das Team geschlossen, und nur das Team kann es ändern. Frag dort."
  limits_range: "Die Limits müssen aufsteigen und zwischen {min} und {max} liegen."
  credit_range: "Du kannst höchstens {most} Kredit geben. Für mehr frag das Team."
  in_debt: "Du schuldest {debt} und kannst bis zur Tilgung keine Chips weitergeben. Gewinne und alle Chips, die du bekommst, tilgen die Schuld."
  at_stake: "Verfügbar: nur {most}. Im Spiel oder verliehen: {held}. Warte, bis das zurück ist."
  only_has: "Verfügbar: nur {most}. {next}"
  pay_is_off: "Das Team hat Zahlungen abgeschaltet. Frag dort, wenn es sein muss."
  pay_yourself: "Du kannst dich nicht selbst bezahlen. Wähle jemand anderen: `pay NAME AMOUNT`"
  nobody_to_tip: "An deinem Tisch gibt kein Spieler für das Haus. `tables` zeigt, wer wo gibt."
  banned: "Du bist an diesem Tisch gesperrt. Frag das Team."
  excluded: "Du hast dich selbst gesperrt. Tage übrig: {days}. Bis dahin geht `watch`."
  exclusion_stands: "Du bist schon länger gesperrt, und das lässt sich nicht verkürzen, nur verlängern."
  already_banned: "{player} ist schon gesperrt. `unban {player}` hebt das auf."
  not_banned: "{player} ist in diesem Haus nicht gesperrt. Prüfe den Namen, oder frag das Haus, das gesperrt hat."
  already_hired: "{player} ist schon angestellt und kann `shift start` nutzen."
  not_hired: "{player} gibt nicht für dieses Haus. Prüfe Name und Haus."
  not_hired_there: "{table} gehört nicht dem Haus, das dich angestellt hat. Wähle einen seiner Tische aus `tables`."
  on_shift: "Du hast schon Schicht an {table}. Erst `shift end`."
  off_shift: "Du hast keine Schicht. Beginne mit `shift start`."
  own_table: "Wo du Schicht hast, kannst du nicht spielen. Erst `shift end`."
  needs_dealer: "{table} braucht einen Dealer im Dienst. Warte, oder siehe `tables`."
  house_halted: "Das Haus nimmt keine Einsätze an: {why}. {next}"
  daily_win_limit: "Du hast das Tageslimit von {limit} gewonnen. Weiter geht es um 00:00 {zone}."
  daily_loss_limit: "Du hast das Tageslimit von {limit} verloren. Weiter geht es um 00:00 {zone}."
  table_win_limit: "Du hast das Tageslimit dieses Tischs von {limit} gewonnen. Weiter geht es um 00:00 {zone}. Siehe `tables`."
  table_loss_limit: "Du hast das Tageslimit dieses Tischs von {limit} verloren. Weiter geht es um 00:00 {zone}. Siehe `tables`."
  not_running: "Du leitest keinen Tisch. Erst `watch TABLE`, oder setz dich an einen eigenen."
  not_your_turn_to_deal: "Du gibst in dieser Runde nicht. Warte auf den Aufruf, oder `shift end`."
  not_at_your_table: "{player} ist nicht an deinem Tisch. Prüfe den Namen, oder warte."
  round_in_play: "Warte, bis diese Runde vorbei ist."
  no_round: "Dort läuft keine Runde. Siehe `tables`."
  no_bets: "Noch hat niemand gesetzt. Warte auf einen Einsatz."
  nothing_to_reveal: "Die Hand des Dealers ist gerade nicht dran. Siehe `hand`."
  nobody_to_nudge: "Auf diese Person wartet der Tisch nicht. Siehe `hand`."
  nobody_to_skip: "{player} ist nicht dran. Siehe `hand`."
  nudge_first: "Erst `nudge {player}`, dann warte {seconds} s."
  skip_too_soon: "Gib {player} noch {seconds} s, dann `skip {player}`."
  paused: "Der Tisch pausiert. Es geht mit `resume` weiter oder von selbst."
  not_paused: "Der Tisch pausiert nicht. `pause` hält ihn an."
  too_many_pauses: "Eine Runde lässt sich {most}-mal pausieren. Warte auf die nächste."
  no_table_near: "In deiner Nähe ist kein Tisch. Siehe `tables`."
  other_server: "{table} steht auf dem Server {server}. Siehe `tables`."
  chair_taken: "Platz {number} ist nicht frei. Wähle einen anderen, oder einfach `join`."
  not_built: "{table} ist nicht aufgebaut. Das geht mit `build {table}`."
  too_far: "{table} steht bei {place}, zu weit weg. Geh erst hin."
  watch_seated: "Räume erst deinen Platz: `leave`"
  private: "{table} ist privat. Bitte den Gastgeber um eine Einladung, oder siehe `tables`."
  social_off: "Das Team hat private Spiele abgeschaltet. Siehe `tables`."
  too_many_social: "Zu viele private Spiele sind offen. Tritt einem bei: `tables`"
  not_practice: "Das ist kein Übungstisch. Versuch `host solo`."
  no_service: "Das Haus bedient dich nicht. Minuten übrig: {minutes}. Komm dann wieder."
  not_for_console: "Die Konsole hat weder Chips noch Platz. Das kann nur ein Spieler."
  wrong_code: "Der Code ist falsch oder abgelaufen. Gib den Befehl noch einmal."
  over_own_cover: "Hier setzt du höchstens, was du selbst als Bank deckst: {most}. Versuch `bet {most}`."
  over_passing: "Zahlungen sind aus, daher kannst du heute nur noch {most} gegen andere Spieler riskieren. Versuch `bet {most}`."
  passed_enough: "Zahlungen sind aus, und bis 00:00 {zone} darfst du nicht so viel an andere Spieler verlieren. Versuch die Tische des Hauses oder `host practice`."
  someone_left: "Jemand ist gegangen und wartet auf seine Chips. Warte, bis die Runde vorbei ist."
  has_a_stake: "Du hast in dieser Runde Chips im Spiel und darfst keinen Zug abkürzen. Warte, bis die Zeit abläuft."
  already_nudged: "Sie wurden schon erinnert. Warte auf sie."
  slow_down: "Das ist viel zu lesen für deinen Tisch. Versuch es in {seconds} s wieder."
  not_a_name: "Das könnte als Text des Casinos gelesen werden. Versuch bis zu vier Wörter, ohne Zahl und ohne \"du\"."
  needs_slash: "Im Chat könnte sich ein Spitzname für dich ausgeben, mit `{usage}` nicht."
  nothing_more: "Mehr gibt es davon nicht. Frag noch einmal, oder siehe `help`."
  card_coming: "Der Dealer gibt dir gleich deine Karte. Warte darauf."
  join_first: "Das würde bei {table} echte Chips setzen. Sieh dir `rules {table}` an, dann `join {table}`."

receipt:
  missed: "Falls du es verpasst hast: {what}, {net}."
  balance: "Damit hast du {chips} {chips|Chip|Chips}."
  pay: "eine Zahlung zwischen dir und {player}"
  tip: "ein Trinkgeld zwischen dir und {player}"
  grant: "eine Gutschrift"
  refill: "eine Auffüllung"
  take: "vom Team abgebuchte Chips"
  fine: "eine Strafe fürs Schummeln"
  refund: "Einsatz zurück von einem Tisch, der schließen musste"
  bank: "eine Buchung zwischen dir und der Bank deines Hauses"
  loss_refund: "die Erstattung deines Verlusts in einer Runde"
  restitution: "die Rückgabe nachweislich erschummelter Gewinne"
  season: "der Beginn einer neuen Saison"
  quick: "ein schnelles Spiel, bei dem du gegen {player} die Bank hattest"
  wages: "der Lohn deiner Schicht"
  bought: "gekaufte Chips"
  cashed_out: "eingelöste Chips"
  called_off: "eine von der Kasse abgebrochene Buchung"
  held: "eine Buchung, deren Chips bis zur Klärung einbehalten wurden"
  tournament: "dein Ergebnis in einem Turnier"
  buy_in_back: "ein zurückgezahltes Startgeld"

next:
  start: "Versuch `bet {min}`, `tables` oder `help`."
  bet: "Beginne mit `bet AMOUNT`."
  hand: "Siehe `hand`."
  hit_or_stay: "`hit` oder `stay`."
  decline: "Versichere für weniger, oder `decline`."
  refill: "Nachschub gibt es mit `refill`."
  borrow: "Bitte um Kredit, etwa mit `borrow {amount}`."
  buy: "Chips gibt es mit `buy AMOUNT`."
  practice: "Nachschub gibt es mit `practice {amount}`."
  ask: "Bitte das Team um Chips."
  ask_or_practise: "Bitte das Team um Chips, oder übe: `host solo`"
  less: "Nimm so viel oder weniger."
  when_funded: "Versuch es wieder, wenn Chips da sind."
  elsewhere: "Versuch es später, oder siehe `tables`."
  banking: "Siehe `help banking`."

role:
  banker: "Bankhalter"
  host: "Gastgeber"
  gm: "Spielleiter"
  dealer: "Dealer"
  owner: "Besitzer"
  staff: "Teammitglieder"

trouble:
  unanswered: "Die Antwort auf deinen letzten Befehl stand noch aus, daher wurde der nächste ignoriert. Warte sie ab und versuch es erneut."
  lagged: "Deine Karten waren noch nicht bei dir, daher zählt der Zug nicht. Wiederhole ihn, wenn sie da sind."
  flood: "Zu viele Befehle auf einmal. Der Rest wurde ignoriert. Warte auf die Antworten."
  frozen: "Das Casino kann nicht speichern, das Spiel ruht. Dein letzter Befehl zählt nicht. Keine Chips gehen verloren. Sag es dem Team."
  frozen_until_mended: "Das Casino kann nicht speichern, das Spiel ruht, bis das Team es behebt. Dein letzter Befehl zählt nicht."
  thawed: "Das Casino kann wieder speichern, es geht weiter."
  failed: "Das ging schief, nichts wurde geändert. Bitte sag es dem Team."
  unheard: "Ein Befehl wurde ignoriert, weil der Chat keinen Kontonamen zeigte. Leg deinen Nickname ab, oder frag das Team."
  unheard_slash: "Mit Nickname spielst du über `help` und die anderen Slash-Befehle."
  no_slash: "Slash-Befehle sind hier aus. Tippe im Chat, etwa `help`."
  old_button: "Dieser Button ist veraltet. `hand` zeigt den Stand."
  no_answer: "Eine nötige Antwort des Servers blieb aus. Nichts wurde geändert. Versuch es erneut."
  table_broken: "<red>{table} musste schließen, alle Einsätze gehen zurück.</red>"
  confirm: "<gray>{why}</gray>\n<yellow>Hast du {typed} getippt?</yellow> {button} `confirm {code}`"
  needs_click: "Im Chat könnte sich ein Spitzname oder ein Relay für dich ausgeben."
  emote_first: "Nach einem Emote geht nur ein Zug wie `hit`. Sonst setze das Emote ans Ende."

help:
  play: "<gold>Komm näher an 21 als der Dealer, aber nicht darüber.</gold>"
  line: "`{usage}` <gray>{about}</gray>"
  table: "<gold>Tische und seltenere Züge</gold>"
  money: "<gold>Deine Chips</gold>"
  social: "<gold>Spiele unter Freunden</gold>"
  dealer: "<gold>Einen Tisch leiten</gold>"
  house: "<gold>Ein Haus führen</gold>"
  banking: "<gold>Die Chips des Hauses</gold>"
  staff: "<gold>Nur fürs Team</gold>"
  more: "Mehr mit `help TOPIC`: {topics}"
  topic: "{topic}"
  roleplay: "<gold>Rollenspiel, wo der Tisch es erlaubt</gold>"
  security: "<gold>Umgang mit Verdächtigen</gold>"
  next_page: "{button}"
  tournament: "<gold>Turniere</gold>"

about:
  bet: "Platz nehmen und setzen"
  again: "letzten Einsatz wiederholen"
  hit: "eine Karte nehmen"
  stay: "keine Karte mehr"
  double: "doppelter Einsatz, eine letzte Karte"
  split: "ein Paar als zwei Hände spielen"
  surrender: "für den halben Einsatz aussteigen"
  insure: "auf Dealer-Blackjack setzen"
  decline: "keine Versicherung"
  seed: "dein Wort in faire Karten mischen"
  proof: "Karten eines fairen Tischs prüfen"
  pass: "ist kein Zug"
  hand: "den Tisch erneut zeigen"
  balance: "deine Chips zählen"
  rules: "wie hier gespielt wird"
  tables: "alle Tische zeigen"
  join: "an einen Tisch oder zu jemandem"
  cancel: "Einsatz vor dem Austeilen abziehen"
  sit_out: "Platz ein paar Runden freihalten"
  leave: "deinen Platz räumen"
  help: "Befehle nach Thema"
  watch: "einem Tisch ohne Platz folgen"
  pay: "jemandem Chips geben"
  tip: "für deinen Dealer"
  history: "deine letzten Runden"
  stats: "deine Bilanz"
  round: "eine Runde nachlesen"
  roll: "offen: d10 oder etwa 2d6+1"
  top: "die Reichsten oder eine Rangliste"
  refill: "Nachschub, einmal am Tag"
  borrow: "das Haus um Kredit bitten"
  losslimit: "pro Tag, oder {:off}"
  host_set: "Regeln oder Einsätze deines Tischs"
  agree: "mit neuen Regeln die Bank halten"
  table_set: "Regeln oder Einsätze ändern"
  table_dealer: "den Dealer benennen"
  exclude: "dich sperren; unwiderruflich"
  host: "ein eigener Tisch"
  invite: "jemanden an deinen Tisch bitten"
  practice: "deine Übungschips festlegen"
  name: "deinen Charakter benennen"
  chat: "wie viel die Tische melden"
  language: "deine Sprache wählen"
  sounds: "die Tische hören oder nicht"
  shift: "deine Zahlen bisher"
  shift_start: "als Dealer anfangen"
  shift_end: "aufhören und Zahlen sehen"
  deal: "nichts geht mehr: Karten geben"
  reveal: "die Hand des Dealers spielen"
  pause: "den Tisch für eine Szene anhalten"
  resume: "nach der Pause fortfahren"
  nudge: "zur Eile mahnen"
  skip: "Zug nach Erinnerung beenden"
  unseat: "jemanden vom Tisch bitten"
  limit: "Einsätze eines Tischs festlegen"
  open: "einen Tisch oder alle öffnen"
  close: "einen Tisch oder alle schließen"
  void: "laufende Runde erstatten"
  hire: "einen Dealer anstellen"
  fire: "einen Dealer entlassen"
  wage: "Dealer pro Runde bezahlen"
  ban: "jemanden ausschließen"
  unban: "wieder zulassen"
  bans: "wer gesperrt ist"
  dealers: "wer angestellt ist"
  place: "Tisch an deinen Ort stellen"
  build: "einen Tisch vor dir bauen"
  unbuild: "gebauten Tisch entfernen"
  unplace: "von überall spielbar machen"
  table_add: "weiteren Tisch eröffnen"
  table_remove: "zusätzlichen Tisch löschen"
  bank: "die Bank zeigen"
  bank_add: "Chips einlegen"
  bank_take: "Chips entnehmen"
  grant: "jemandem Chips geben"
  take: "Chips von jemandem einziehen"
  credit: "Kreditrahmen; 0 beendet ihn"
  debts: "wer was schuldet"
  refund: "Verlust einer Runde ersetzen"
  dispute: "eigene Runde anfechten"
  disputes: "offene Einsprüche"
  dismiss: "Einspruch ablehnen"
  books: "das Ergebnis des Hauses"
  set: "{:floor} oder ein Tageslimit, oder {:off}"
  found: "jemandem ein Haus geben"
  owner: "ein Haus übergeben"
  pay_on: "Zahlungen unter Spielern erlauben"
  pay_off: "sie verbieten"
  reload: "config.yaml neu einlesen"
  odds: "wer im Vorteil ist"
  think: "dich an den besten Zug erinnern"
  count: "Karten zählen"
  cheat: "wag es, und riskiere den Einsatz"
  distract: "das nächste Schummeln erleichtern"
  accept: "bei einem Komplott mitmachen"
  secrets: "private Buttons für all das"
  quick: "ein Abend in drei Etappen"
  wisdom: "dem Druck im Schnellspiel ruhig begegnen"
  charisma: "ihm mit Charme begegnen"
  draw: "letzte Schnellspiel-Hand, um die Hälfte"
  press: "dasselbe, um den ganzen Betrag"
  sheet: "Bogen zeigen; das Team ändert ihn"
  condition: "{:distracted}, {:intoxicated} oder {:none}"
  gm: "Spielleiter ernennen, oder {:off}"
  check: "Probe verlangen, auch FERTIGKEIT {:vs} NAME FERTIGKEIT"
  resign: "die Spielleitung abgeben"
  suspects: "wer auffällt und warum"
  swap: "den Dealer wechseln"
  shuffle: "vorzeitig mischen"
  restrict: "Einsatz Verdächtiger deckeln"
  review: "die Aufnahmen ansehen"
  question: "Verdächtige beiseitenehmen"
  refuse: "eine Zeit lang nicht bedienen"
  pardon: "einen Verdacht aufheben"
  buy: "Chips mit Servergeld kaufen"
  cashout: "Chips verkaufen, auch {:all}"
  pending: "ungeklärte Buchungen"
  resolve: "angeben, ob das Geld floss"
  cashier_open: "die Kasse öffnen"
  cashier_close: "die Kasse schließen"
  confirm: "zeigen, dass ein Befehl von dir war"
  gm_accept: "auf Bitte die Spielleitung übernehmen"
  table_title: "ihm einen Titel geben"
  page: "der Rest einer langen Antwort"
  say: "als Dealer sprechen"
  shift_cards: "jede Karte selbst geben"
  tournament: "Regeln oder Stand"
  enter: "Startgeld zahlen"
  withdraw: "vor dem Start gehen"
  tournament_open: "eins ankündigen"
  tournament_start: "beginnen"
  tournament_cancel: "alles erstatten"

name:
  set: "An den Tischen heißt du jetzt {name}."
  chat_brief: "Die Tische melden dir eine Runde in wenigen Zeilen."
  chat_full: "Die Tische melden dir jeden Einsatz und jede Karte."
  chat_off: "Du hörst nur den Tisch, an dem du sitzt. `chat brief` hebt das auf."
  languages: "Sprache: {buttons}"
  language_set: "Deine Sprache ist jetzt {name}. Ändern: `language`"
  language_default: "Deine Sprache ist jetzt die des Servers."
  sounds_on: "Du hörst die Töne der Tische, sofern der Server sie anhat."
  sounds_off: "Die Tische sind für dich stumm."
  starts_later: "Fünf Konten von deiner Adresse haben heute Startchips bekommen. Deine kommen morgen."

pay:
  sent: "Du zahlst {amount} an {player} ({account})."
  sent_plain: "Du zahlst {amount} an {player}."
  received: "{player} zahlt dir {amount}."
  received_from_character: "{player} ({account}) zahlt dir {amount}."

credit:
  approved: "Für {player} gewährt {house} einen Kreditrahmen von {amount}."
  borrowed: "<yellow>Du leihst dir {amount} und schuldest {debt}.</yellow>"
  repaid: "<yellow>Du tilgst {amount} und schuldest noch {debt}.</yellow>"
  debt_line: "{player} muss {debt} an {house} zurückzahlen."
  debts: "Schulden: {count}, zusammen {total}."

refill:
  done: "Du bekommst {amount} und hast {chips} {chips|Chip|Chips}."
  not_offered: "Dieses Casino füllt nicht auf. {next}"
  used: "Du hast heute schon aufgefüllt. Versuch es nach 00:00 {zone}."
  not_needed: "Aufgefüllt wird bis {most}. Du hast {chips}, samt Chips im Spiel, in deiner Bank und heute weitergegebenen. Versuch es, wenn du weniger hast."

borrow:
  asked: "Du bittest {house} um {amount} Kredit. Kommt keine Antwort, versuch es später."
  request: "<yellow>{player} bittet {house} um {amount} Kredit und schuldet insgesamt {debt}.</yellow> Gewähren: `credit {account} {line} {name}`"
  has_credit: "Du kannst dir schon {left} leihen: einfach `bet AMOUNT`."
  too_soon: "Du hast gerade erst gefragt. Warte {seconds} s."
  not_here: "Kredit gibt es nur, wo ein Haus die Bank hält. Siehe `tables`."
  nobody: "Hier arbeitet niemand, der so viel gewähren könnte. Versuch weniger, oder siehe `tables`."

loss_limit:
  none: "Du hast kein eigenes Verlustlimit. Setze eins mit `losslimit AMOUNT`."
  shown: "Hast du an einem Tag {limit} verloren, kannst du nicht mehr setzen."
  loosens: "In {hours} {hours|Stunde|Stunden} steigt das auf {limit}."
  ends: "Das endet in {hours} {hours|Stunde|Stunden}."
  reached: "Du hast dein eigenes Tageslimit von {limit} verloren. Weiter geht es um 00:00 {zone}. Bis dahin geht `watch`."

terms:
  changed: "<yellow>{player} ändert die Regeln an {table}.</yellow>"
  losing: "<yellow>Wer an {table} die Bank hält, verliert auf Dauer: Bei bestem Spiel haben Spieler {edge} % Vorteil.</yellow>"
  agree: "Mit diesen Regeln die Bank halten? `agree`. Wer setzt, stimmt auch zu. Sonst `leave`."
  agreed: "{player} stimmt den Regeln zu."
  not_agreed: "{player} ist als Nächstes die Bank und muss den neuen Regeln noch `agree`. Warte darauf."
  nothing_to_agree: "Keine Änderung wartet auf dein Ja. Siehe `rules`."
  dealer_named: "Ab der nächsten Runde gibt {name} an {table}."
  unchanged: "An {table} wird schon so gespielt. Siehe `rules {table}`."
  confirm: "Spieler hätten {edge} % Vorteil, die Bank würde verlieren. Willst du das, wiederhole den Befehl mit {word} am Ende."
  player_edge: "Spieler hätten {edge} % Vorteil, den die Kasse zu echtem Geld machen würde. Wähle andere Regeln, etwa {:classic}."
  barred: "{table} nimmt keine Einsätze an: Die Regeln begünstigen Spieler, und es gibt eine Kasse. Frag das Team, oder siehe `tables`."
  not_yours: "Diesen Tisch ändert nur der Gastgeber, einen festen Tisch nur die Bank. Frag dort, oder spiel am eigenen: `host`"
  only_on_opening: "{option} wählt man beim Eröffnen. Lass es weg, oder beginne neu mit `host`."
  players_bank: "Wer an einem Spielertisch die Bank hält, lässt sich nicht ändern. Lass das weg, oder siehe `tables`."
  one_seat: "Reihum geben braucht zwei Plätze, {table} hat einen. Wähle einen anderen aus `tables`."
  needs_classic: "Versicherung braucht die klassischen Regeln. Ergänze {:classic}, oder lass sie weg."
  how_many_decks: "Nenne die Zahl der Decks, 1 bis 8, etwa {:decks} 2."
  titled: "Der Tisch {name} heißt jetzt {title}."
  bad_title: "Ein Titel hat bis zu {most} Buchstaben, Ziffern, Leerzeichen und ' & , . - Nimm einen anderen."
  not_a_title: "Das klingt wie ein Satz des Casinos. Nimm einen Titel mit großen Anfangsbuchstaben, ohne Zahl und ohne \"du\", etwa Zum Goldenen Eber."

standings:
  no_rounds: "Du hast noch keine Runde gespielt."
  round: "<gray>#{round} {table}:</gray> {results}"
  banked: "<gray>#{round} {table}:</gray> du als Bank, {net}"
  stats: "Runden: {rounds}, gewonnen: {won}, gesetzt: {staked}.\nGesamt {net}, Bestwert {best}, heute gegen das Haus {today}."
  top: "{place}. {player}: {chips}"

leaders:
  profit: "<gold>Größter Profit {span}</gold>"
  win: "<gold>Höchster Gewinn {span}</gold>"
  streak: "<gold>Längste Siegesserie {span}</gold>"
  season: "der Saison"
  week: "der Woche"
  today: "heute"
  line: "{place}. {player}: {score}"
  rounds: "{count} {count|Runde|Runden}"
  nobody: "Noch niemand."

books:
  title: "<gold>Bilanz {span}, {house}:</gold> {result}"
  figures: "Spiel: {play}. Sonstiges: {other}.\nLöhne: {wages}. Erstattungen: {refunds}.\n<gray>Verliehen: {lent}. Getilgt: {repaid}.</gray>"
  table: "<gray>Tisch</gray> {name}: {net}"
  dealer: "<gray>Dealer</gray> {name}: {net}"
  other_table: "<gray>Andere Tische:</gray> {net} {button}"
  other_dealer: "<gray>Andere Dealer:</gray> {net} {button}"
  by_table: "<gold>Tische {span}, {house}</gold>"
  by_dealer: "<gold>Dealer {span}, {house}</gold>"
  line: "{name}: {net}<gray>, {rounds} {rounds|Runde|Runden}</gray>"
  rest: "Übrige"
  no_rounds: "Das Haus hielt in der Zeit keine Bank."
  page: "{title} {button}"
  rounds_on: "Runden von {player} am {day}:"
  rounds_until: "Runden von {player} bis {day}:"
  split: "geteilt, Hände: {count}, {net}."
  insured: "mit Versicherung, {net}."
  none_that_day: "Keine Runden von {player} am {day}. Versuch einen anderen Tag."
  not_a_day: "\"{typed}\" ist kein Tag. Nimm {:today}, {:yesterday} oder ein Datum wie 2027-01-31."
  not_in_history: "Runde {round} steht nicht in diesem Verlauf. Beginne neu mit `history`."

dispute:
  taken: "Dein Einspruch zu Runde {round} wartet auf Antwort. Du erfährst sie, auch wenn du offline gehst."
  alert: "<yellow>{player} ficht Runde {round} an ({house}): {reason} Siehe `disputes`</yellow>"
  waiting: "<yellow>Einsprüche warten auf Antwort. Siehe `disputes`.</yellow>"
  line: "<gray>#{round} {table}:</gray> {player}, {net} {buttons}\n{reason}"
  more: "<gray>Weitere warten.</gray> {button}"
  none: "Kein Einspruch ist offen."
  none_of_theirs: "Von {player} liegt dir kein Einspruch vor. Siehe `disputes`."
  not_open: "{player} hat keinen offenen Einspruch zu Runde {round}. Siehe `disputes`."
  one_at_a_time: "Dein Einspruch zu Runde {round} ist noch offen. Warte auf die Antwort oder frag das Team."
  answered: "Dein Einspruch zu Runde {round} ist schon entschieden. Frag sonst das Team."
  closed: "Du verwirfst den Einspruch von {player} zu Runde {round}."
  upheld: "Dein Einspruch zu Runde {round} hatte Erfolg, dein Verlust ist erstattet."
  dismissed: "Dein Einspruch zu Runde {round} wurde verworfen."
  dismissed_because: "Dein Einspruch zu Runde {round} wurde verworfen: {reason}"
  enough: "Mehr Einsprüche gehen heute nicht (höchstens {most}). Versuch es morgen oder frag das Team."

lookup:
  balance: "{player} hat {chips} {chips|Chip|Chips}, davon {held} im Spiel."
  credit: "Kreditrahmen: {line}. Schulden: {debt}."
  history: "Letzte Runden von {player}. Details: `round NUMBER`"
  no_rounds: "Von {player} gibt es keine Runden."
  banked: "<gray>#{round} {table}:</gray> als Bank, {net}"
  stats: "{player}, an allen Tischen:"
  stats_at: "{player}, nur {house}, aus {rounds} zuletzt irgendwo {rounds|gespielter Runde|gespielten Runden}:"
  bans: "Gesperrt durch {house} ({count}): {players}"
  hired_by: "Dealer für {house} ({count}): {players}"
  no_bans: "Niemand ist gesperrt."
  no_dealers: "Niemand ist angestellt."
  not_your_guest: "{player} hatte nichts mit deinem Haus zu tun. Frag das Team."

record:
  title: "<gold>Runde {round} an {table}, Ende {day} {time} {zone}</gold>"
  practice: "<gray>Gespielt wurde um Übungschips.</gray>"
  partial: "<gray>Nicht alle Züge wurden gespeichert.</gray>"
  no_moves: "<gray>Damals wurden Züge noch nicht gespeichert.</gray>"
  line: "<gray>{time}</gray> {what} <gray>{how}</gray>"
  bet: "{player} setzt {amount}"
  cancel: "{player} bekommt {amount} Einsatz zurück"
  cards: "{player} bekommt {cards}"
  check: "{player} würfelt ({purpose}): {total} vs SG {dc} {verdict}"
  cheat: "{player} schummelt unbemerkt durch {doing}{effect}"
  caught: "{player} wird beim {doing} ertappt"
  switched: ": Aus {old} wird {new}"
  moved: ": {amount} beim Einsatz"
  glimpse: "Der Aufsicht fällt {player} auf: {sign}"
  result: "{player}, Einsatz {stake}{hand}: {result}"
  holding: " auf {cards}"
  voided: "{by} hat sie annulliert: {reason}"
  proven: "{player} hat nachweislich geschummelt und musste {amount} zurückgeben."
  refund: "{by} hat {amount} an {player} erstattet: {reason}"
  refunded: "{by} erstattet {player} den Verlust von {amount} aus Runde {round}: {reason}"
  returned: "<yellow>{player} gibt {amount} zurück, erschummelt in Runde {round}.</yellow>"
  returned_owing: "<yellow>{player} muss {amount} zurückgeben, erschummelt in Runde {round}, und schuldet davon {owed}.</yellow>"
  repaid: "{player} zahlt dir {amount} vom erschummelten Gewinn."
  no_such_round: "Runde {round} gibt es nicht. Siehe `history`."
  not_over: "Runde {round} läuft noch. Siehe `hand`."
  not_yours: "In Runde {round} warst du nicht dabei. Siehe `history`, oder frag das Team."
  was_practice: "Runde {round} ging um Übungschips. Siehe `round {round}`."
  past_season: "Runde {round} war in einer früheren Saison, deren Chips verfallen sind. Siehe `round {round}`."
  already_refunded: "{player} hat das schon erstattet bekommen. Siehe `round {round}`."
  no_loss: "{player} hat in Runde {round} nichts verloren. Siehe `round {round}`."
  nothing_noticed: "An {player} ist dir nichts aufgefallen. Versuch es, wenn du etwas bemerkst."

did:
  hit: "{player} zieht"
  stay: "{player} hält"
  double: "{player} doppelt"
  split: "{player} teilt"
  surrender: "{player} gibt auf"
  insure: "{player} versichert für {amount}"
  decline: "{player} lehnt die Versicherung ab"
  draw: "{player} spielt eine letzte Hand um die Hälfte"
  press: "{player} spielt eine letzte Hand um alles"

how:
  typed: "(getippt)"
  click: "(geklickt)"
  timeout: "(Zeit abgelaufen)"
  left: "(Tisch verlassen)"
  dealer: "(vom Dealer entschieden)"

dice:
  one: "{player} würfelt {dice}: <yellow>{total}</yellow>"
  several: "{player} würfelt {dice}: <yellow>{total}</yellow> <gray>({rolled})</gray>"
  not_dice: "\"{typed}\" geht nicht. Versuch `roll 2d6+1`, mit d statt W: bis zu {dice} Würfel mit 2 bis {sides} Seiten, plus oder minus bis zu {bonus}."
  too_soon: "Lass die Würfel ruhen. Versuch es in {seconds} s wieder."
  no_position: "Dieser Server weiß nicht, wer in deiner Nähe ist. Würfle an einem Tisch: `join` oder `watch`."

social:
  opened: "Dein Tisch ist offen. Für Freunde: `join {table}`"
  invitation: "{host} lädt dich zum Spiel ein: `join {table}`"
  invited: "{player} ist eingeladen."
  new_host: "{player} leitet jetzt den Tisch."
  restacked: "{player} hat jetzt {amount} {amount|Übungschip|Übungschips}."

tournament:
  terms: "<gold>Turnier an {table}!</gold> Startgeld: {amount} {amount|Chip|Chips}.{added}\n{hands} {hands|Hand|Hände} gegen den Geber, je {points} {points|Punkt|Punkte}. Siehe `rules {table}`.\n{split}\nAngemeldet: {count}. {button}"
  added: " Das Haus legt {amount} dazu."
  split: "<gray>Preise: {first}, {second} und {third} % des Topfs. Bei unter {least} Spielern alles für Platz 1.</gray>"
  opened: "Wenn alle angemeldet sind: `tournament start`"
  entered: "Du bist dabei. Hinterlegt: {amount} {amount|Chip|Chips}. Angemeldet: {count}. {button}"
  new_entrant: "<gray>{player} meldet sich an. Angemeldet: {count}.</gray>"
  withdrawn: "Du meldest dich ab und bekommst {amount} {amount|Chip|Chips} zurück."
  dropped: "Du bist nicht im Turnier und bekommst dein Startgeld zurück. {why}"
  begins: "<gold>Das Turnier beginnt!</gold> Spieler: {count}. Topf: {amount} {amount|Chip|Chips}."
  final_begins: "<gold>Das Finale beginnt.</gold> `watch {table}`"
  seated: "Du spielst an {table}: {hands} {hands|Hand|Hände}, {points} {points|Punkt|Punkte}, Einsatz {min} bis {max}. {goal}"
  goal_final: "Die meisten Punkte gewinnen."
  goal_heat: "Plätze für die nächste Runde: {places}."
  finish_first: "Dein Platz an {table} ist bereit und setzt das Minimum, bis dein Spiel hier endet."
  bye: "Du kommst ohne Spiel eine Runde weiter."
  your_bet: "<green>Du setzt.</green> Punkte: {points}. Zeit: {seconds} s."
  bets: "<gray>Einsätze:</gray> {first}"
  bet_kept: "Dein Einsatz von {amount} gilt, sobald du dran bist."
  bet_stands: "Im Turnier bleibt dein Einsatz von {amount} stehen. Warte auf die Karten."
  played_for: "<yellow>Bis du zurück bist, setzt dein Platz {min} und hält.</yellow> {button}"
  stack: "Im Turnier hast du {points} {points|Punkt|Punkte}."
  standings: "<gold>{table} {played}/{hands}:</gold> {leader}"
  last_hand: "<gold>Letzte Hand!</gold>"
  extra_hand: "<gold>Gleichstand!</gold> Stechen {number} von höchstens {most}: {players}"
  knocked_out: "{player} fehlt der Mindesteinsatz: ausgeschieden."
  barred: "{player} kann nicht weiterspielen und scheidet aus."
  through: "<gold>Weiter:</gold> {players}"
  through_by_lot: "<gold>Das Los entscheidet. Weiter:</gold> {players}"
  wait_for_others: "Du bekommst deinen Platz, wenn die anderen fertig sind. Bis dahin: `watch {table}`"
  champion: "<gold>{players} gewinnt das Turnier und {amount} {amount|Chip|Chips}!</gold>"
  champions: "<gold>Der Titel wird geteilt: {players}!</gold>"
  result: "Dein Platz: {place} von {count}. Insgesamt: {net} ({chips} {chips|Chip|Chips})"
  running: "<gold>Noch dabei: {left} von {count}.</gold> Topf: {amount}."
  last_won: "Das letzte zahlte: {winners}"
  cancelled: "<yellow>Das Turnier ist abgesagt.</yellow>"
  returned: "Du bekommst dein Startgeld zurück: {amount} {amount|Chip|Chips}."
  listed: "`watch {table}` Turnier, {seated}/{seats} Plätze"
  rules: "Nur Turnierpunkte. Gesetzt wird der Reihe nach."
  record: "<gray>Gespielt wurde um Punkte, in Turnier {number}.</gray>"
  titles: "<gold>Turniersieger dieser Saison</gold>"
  title_count: "{count} {count|Titel|Titel}"
  broken: "<red>Turnier {number} ist defekt und wurde abgesagt und erstattet. Siehe das Log des Daemons.</red>"
  owner_cancelled: "<yellow>{player} (Besitzer) hat Turnier {number} im Spiel abgesagt.</yellow>"
  none: "Hier ist kein Turnier offen. Das Team oder ein Besitzer kann eins eröffnen."
  which: "Mehrere Server haben eins. Nenne seinen Tisch: {names}."
  pay_is_off: "Das Team hat Zahlungen abgeschaltet. Ein Turnier geht nur ohne Startgeld und ohne Preis eines Besitzers."
  one_at_a_time: "Dieser Server hat schon ein Turnier, an {table}. Siehe `tournament`."
  bad_table: "{table} geht nicht. Wähle aus `tables` einen Haustisch mit mindestens zwei Plätzen."
  prize_too_big: "Untergrenze oder Verlustlimit des Hauses erlauben einen Preis von {most}. Nimm höchstens das."
  full: "Das Turnier ist mit {most} voll. Du kannst zusehen: `watch`"
  short: "Das Startgeld ist {amount}, und du hast {chips} {chips|Chip|Chips}. Versuch es, wenn du genug hast."
  name_buy_in: "Das Startgeld ist jetzt {amount} {amount|Chip|Chips}. Um das zu zahlen: `enter {amount}`"
  already_in: "Du bist schon angemeldet. Siehe `tournament`."
  not_in: "Du bist zu keinem Turnier angemeldet. Siehe `tournament`."
  has_begun: "Das Turnier hat schon begonnen. Siehe `tournament`."
  too_few: "Es braucht zwei, die spielen dürfen, und hat {count}. Warte, oder `tournament cancel`."
  not_your_table: "{table} ist ein Turniertisch, an dem du keinen Platz hast. Versuch `watch {table}`."
  every_hand: "Im Turnier spielt jeder Platz jede Hand. Für eine Pause: `leave`"
  yet_to_bet: "{player} hat noch nicht gesetzt. Warte darauf."
  contending: "Du spielst in diesem Turnier und kannst es nicht auch leiten. Frag das Team."
  terms_fixed: "{table} ist ein Turniertisch und bleibt, wie er ist. Warte, oder `tournament cancel`."
  was_points: "In Runde {round} ging es um Turnierpunkte. Frag dazu das Team."
  no_top_up: "Turnierpunkte lassen sich nicht auffüllen. Siehe `tournament`."
  bet_warning: "<yellow>Noch {seconds} s, dann setzt du {min}.</yellow>"

fair:
  opened: "<gray>Neues Commitment {commitment}. Dazu: `seed WORD`</gray>"
  shown: "<gray>Commitment {commitment}. Dazu: `seed WORD`</gray>"
  next: "<gray>Spätere Runden haben ein anderes Commitment: {commitment}</gray>"
  aside: "{commitment}"
  new_book: "Neues Commitment"
  seeded: "<gray>{player} mischt das Wort {word} ein.</gray>"
  proof: "Beweis für Runde {round}: {proof}"
  check: "Prüfen"
  page: "Seite"
  copy: "Kopieren"
  copy_part: "Kopieren {part}/{parts}"
  no_rounds: "Keine deiner letzten Runden war an einem fairen Tisch. Für eine andere: `proof ROUND`"
  unproved: "Runde {round} war an keinem fairen Tisch und hat keinen Beweis."
  not_finished: "Keine Runde {round} ist beendet. Den Beweis gibt es am Rundenende."
  not_yours: "Runde {round} war an einem anderen Tisch, ohne dich."
  not_here: "Dieser Tisch nimmt keine Wörter an. Versuch `host fair`."
  not_a_word: "Ein Wort hat 1 bis {most} Ziffern oder Buchstaben von A bis Z."
  between_rounds: "Nenne dein Wort nach dieser Runde."
  one_word: "Du hast dein Wort für diese Runde schon genannt."
  not_with: "An einem fairen Tisch geht \"{part}\" nicht."

shift:
  started: "Deine Schicht an {table} beginnt."
  queued: "Du hast Schicht an {table} und erfährst, wann du dran bist."
  takes_over: "{dealer} übernimmt die Karten."
  leaves: "{away} legt die Karten weg."
  stands_in: "{away} ist fort, also beendet {dealer} die Runde."
  cue_deal: "Es wird gesetzt. Wenn du bereit bist: {button}"
  cue_reveal: "Die Spieler sind fertig. Wenn du bereit bist: {button}"
  tipped: "{player} gibt {dealer} {amount} Trinkgeld."
  so_far: "Bisher an {table}. Runden: {rounds}, Umsatz: {turnover}.\nHaus: {net}. Trinkgeld: {tips}. Lohn: {wages}."
  summary: "Schichtende an {table}. Runden: {rounds}, Umsatz: {turnover}.\nHaus: {net}. Trinkgeld: {tips}. Lohn: {wages}."
  cue_card: "Wenn du {player} bedienen willst: {button}"
  by_hand: "Nach dem Geben wartet jede Karte nun auf deinen Klick. Ende mit `shift cards off`."
  not_by_hand: "Spieler bekommen ihre Karten sofort."

managed:
  own_house: "das Haus"
  casino: "Das Casino"
  off: "aus"
  limit: "Ab der nächsten Runde nimmt {table} {min} bis {max} an."
  wage: "Dealer an {table} verdienen {amount} pro Runde."
  placed: "{table} steht bei {place} und reicht {radius} {radius|Block|Blöcke} weit."
  built: "{table} ist vor dir aufgebaut. Du stehst am Platz des Dealers."
  unbuilt: "{table} ist abgebaut und läuft am selben Ort im Chat weiter."
  unplaced: "{table} ist von überall spielbar."
  opened: "{what} ist geöffnet."
  closed: "{what} ist geschlossen. Laufende Runden werden zu Ende gespielt."
  set: "{key} ist jetzt {value}."
  pay_on: "Spieler können einander Chips zahlen."
  pay_off: "Spieler können einander keine Chips zahlen."
  voided: "<yellow>{player} annulliert die Runde: {reason}</yellow>"
  owner: "{player} besitzt jetzt {house} und füllt die Bank mit `bank add AMOUNT`."
  table_added: "Der Tisch {table} ist geöffnet, Einsatz {min} bis {max}."

bank:
  shown: "Bank für {house}: {bank}, heute {today}.\n<gray>Im Spiel: {held}. Verliehen: {lent}.</gray>"
  granted: "{by} gibt {player} {amount} {amount|Chip|Chips}."
  taken: "{by} bucht {amount} {amount|Chip|Chips} von {player} ab."
  reason: "<gray>Grund: {reason}</gray>"

personnel:
  hired: "{player} gibt jetzt Karten für {house}."
  how_to_deal: "Beginne mit `shift start`. Siehe `help dealer`."
  fired: "{player} gibt keine Karten mehr für {house}."
  banned: "{player} wurde durch {house} gesperrt. {reason}"
  unbanned: "Die Sperre für {player} hebt {house} auf."
  excluded: "Du bist an allen Tischen gesperrt. Tage: {days}. Niemand kann das aufheben."

halt:
  floor: "Die Bank ist auf ihre Reserve gesunken"
  daily_loss: "Das Verlustlimit für heute ist erreicht"
  empty: "die Bank kann keinen Einsatz decken"

alert:
  halted: "<red>Einsatzstopp für {house}: {why}. Bank: {bank}.</red>"
  voided: "<yellow>{player} (besitzt das Haus) hat Runde {round} annulliert: {reason}</yellow>"
  losing: "<yellow>Das Haus verliert an {tables}: Gute Spieler haben {edge} % Vorteil. Abhilfe zeigt companion odds.</yellow>"
  suspect: "<yellow>{player} wurde durch {house} begrenzt. Grund: {evidence}</yellow>"
  pending: "<red>Fürs Team: {transfer} Siehe `pending`.</red>"
  free_chips: "<yellow>Früher vergebene Gratis-Chips: {total}. Spieler können nur Eingezahltes eintauschen, bis du sie mit `take` zurücknimmst oder cashier.allow_free_chips setzt.</yellow>"
  cashier_closed: "<yellow>Die Kasse ist zu, bis das Team `cashier open` nutzt.</yellow>"
  frozen_full: "<red>Das Spiel ruht: Die Festplatte ist voll ({error}). Schaffe Platz, dann geht es weiter.</red>"
  frozen_locked: "<red>Das Spiel ruht: Ein anderes Programm sperrt das Hauptbuch ({error}). Schließe es, dann geht es weiter.</red>"
  frozen_disk: "<red>Das Spiel ruht: Das Hauptbuch lässt sich nicht schreiben ({error}). Prüfe Festplatte und Rechte, dann geht es weiter.</red>"
  frozen_damaged: "<red>Das Spiel ruht: Das Hauptbuch ist beschädigt ({error}). Stoppe den Daemon, führe companion audit aus und spiele ein Backup ein.</red>"
  frozen_inconsistent: "<red>Das Spiel ruht: Das Hauptbuch widerspricht sich ({error}). Stoppe den Daemon und führe companion audit aus.</red>"
  frozen_lost: "<red>Das Spiel ruht: {error}. Stoppe den Daemon. Sein Log sagt, was gesichert wurde und wie du es wiederherstellst.</red>"
  out_of_reach: "<red>Das Spiel ruht, denn {server} ist seit einer Minute nicht erreichbar. Siehe das Log des Daemons.</red>"
  in_reach: "<green>Es geht weiter, denn {server} ist wieder erreichbar.</green>"
  lone_server: "der Minecraft-Server"
  backup_failed: "<red>Das tägliche Backup schlug fehl, neuer Versuch in einer Stunde. {why}</red>"
  table_broken: "<red>Der Tisch {table} fiel aus und ist geschlossen, die Einsätze sind erstattet. Siehe das Log des Daemons, dann `open {table}`.</red>"
  feature_off: "<red>{feature} ({server}): außer Betrieb. {why}</red>"
  one_sided: "<red>Welt und Kassenbuch stimmen nicht überein, die Kasse ist geschlossen. Überweisungen nur im Kassenbuch: {lost}. Nur in der Welt: {found}. Siehe `pending`.</red>"
  uncounted: "<red>Welt und Kassenbuch unterscheiden sich um Überweisungen, die sich nicht auflisten lassen. Stelle das Veraltete wieder her oder nimm es mit `cashier open` hin.</red>"
  unsettled: "Die Kasse bleibt geschlossen, bis die Überweisungen geklärt sind, die nur die Welt oder nur das Kassenbuch kennt. Siehe `pending`."
  rate_changed: "<yellow>Der Kurs der Kasse ist von {old} auf {new} geändert, was alle Chips neu bewertet. Sie ist geschlossen, bis du ihn zurücksetzt oder mit `cashier open` zustimmst.</yellow>"
  cashier_nowhere: "<yellow>In einem Netzwerk arbeitet die Kasse nur auf den Servern unter cashier.servers, und dort steht keiner.</yellow>"
  unheard: "<yellow>Ein Befehl von {shown} wurde ignoriert, weil der Chat keinen Kontonamen zeigte. Siehe das Log des Daemons.</yellow>"

reload:
  done: "Die Config ist neu geladen. Neue Regeln gelten je Tisch ab der nächsten Runde."
  failed: "<red>Die alte Config bleibt in Kraft. {why}</red>"
  needs_restart: "Ein anderes Verzeichnis oder eine andere Serverliste braucht einen Neustart."

odds:
  players: "An {table} haben Spieler bei bestem Spiel {edge} % Vorteil."
  banker: "An {table} hat die Bank gegen bestes Spiel {edge} % Vorteil."

skill:
  intelligence: "Intelligenz"
  wisdom: "Weisheit"
  charisma: "Charisma"
  dexterity: "Geschick"
  deception: "Täuschen"
  perception: "Wahrnehmung"
  insight: "Menschenkenntnis"
  sleight: "Fingerfertigkeit"
  tools: "(Werkzeug)"

trait:
  gambler: "Profispieler."
  device: "Hat ein Gerät."
  contact: "Hat einen Kontakt im Haus."
  distracted: "Abgelenkt."
  intoxicated: "Betrunken."

sheet:
  shown: "{player}: {entries}"
  blank: "{player} hat überall +0."
  modifier: "{skill} {modifier}."
  for_scene: "<gray>Das gilt, solange diese Spielleitung bleibt.</gray>"
  for_checks: "<gray>Das gilt, solange diese Spielleitung bleibt, und nicht für Betrug, Zählen oder Schnellspiel.</gray>"

check:
  rolled: "{player}, {skill}: {dice} {modifier} = {total} vs SG {dc} {verdict}"
  for_gm: "<gray>({purpose})</gray> {player}, {skill}: {dice} {modifier} = {total} vs SG {dc} {verdict}"
  one_die: "{die}"
  two_dice: "{die} <gray>(aus {dice})</gray>"
  success: "<green>✔</green>"
  failure: "<red>✘</red>"
  rival: "{player}, {skill}: {dice} {modifier} = {total}"
  contest_won: "{player} setzt sich gegen {other} durch."

think:
  recalled:
    - "Dir fällt ein Rat von {dealer} ein: „<green>{move}</green>. {because}“"
    - "{dealer} sagte einmal: „<green>{move}</green>. {because}“"
  blank:
    - "Dein Kopf ist leer."
    - "Das wusstest du mal, aber es fällt dir nicht ein."
  insurance: "Versicherung schützt eine Hand, nützt auf Dauer aber dem Haus."
  worse_rule: "<yellow>Dein geübter Blick bemerkt: {rule}</yellow>"

worse:
  cards: "Gespielt wird mit {value}."
  decks: "{decks} {decks|Deck|Decks}"
  aces: "Asse zählen ungünstiger als üblich."
  dealer_stands_on: "Der Dealer hält ab {value}."
  dealer_hits_soft: "Der Dealer zieht bei soften Händen."
  dealer_21_wins: "Dealer-21 schlägt alles."
  dealer_peeks: "Der Dealer prüft nicht auf Blackjack."
  ties: "Gleichstand verliert."
  double: "Doppeln gibt es nicht."
  split: "Teilen gibt es nicht."
  split_hands: "Teilen endet bei {value} {value|Hand|Händen}."
  double_after_split: "Doppeln nach dem Teilen ist eingeschränkt."
  two_card_21_after_split: "21 nach dem Teilen zahlt weniger."
  surrender: "Aufgeben gibt es nicht."
  insurance: "Es gibt keine Versicherung."
  charlie_cards: "Ein Charlie ist schwerer oder unmöglich."
  twenty_one: "21 zahlt nur {value}."
  two_card_21: "21 mit zwei Karten zahlt nur {value}."
  charlie: "Ein Charlie zahlt nur {value}."

count:
  lost:
    - "Die Zahlen entgleiten dir. Du hast dich verzählt."
    - "Ein Glas klirrt, und du hast dich verzählt."
  favourable: "Nach deiner Zählung ist der Schlitten <green>günstig</green>."
  neutral: "Nach deiner Zählung ist der Schlitten <yellow>neutral</yellow>."
  unfavourable: "Nach deiner Zählung ist der Schlitten <red>ungünstig</red>."
  raise: "Nach deiner Zählung lohnt ein höherer Einsatz."
  hold: "Nach deiner Zählung lohnt kein höherer Einsatz."
  edge: "Das Zählen schärft dich: Vorteil beim nächsten `think`."
  pro: "Du hast einen Lauf: +2 auf deine nächsten drei Proben."

# Each follows "beim" or "durch".
method:
  mark: "Kartenzinken"
  collude: "Kungeln mit dem Dealer"
  device: "Benutzen eines Geräts"
  switch: "Kartentauschen"
  shuffle: "Falschmischen"
  team: "Zeichengeben an Komplizen"
  chips: "Verschieben von Chips"
  peek: "Ausspähen der verdeckten Karte"
  shuffler: "Manipulieren des Mischers"

cheat:
  next_is_low: "Laut Zinken ist die nächste Karte niedrig: 2 bis 6."
  next_is_middle: "Laut Zinken ist die nächste Karte mittel: 7 bis 9."
  next_is_high: "Laut Zinken ist die nächste Karte hoch: Zehner oder Ass."
  next_cards: "Als Nächstes: {cards}"
  hidden_card: "Die verdeckte Karte ist {card}."
  stacked: "Die erste Karte für {player} wird ein Ass oder Zehner."
  switched: "{card} wandert in deinen Ärmel. Jetzt: {hand}"
  added: "Du schiebst {amount} mehr auf deinen Einsatz."
  taken_back: "Du ziehst heimlich {amount} von deinem Einsatz ab."
  asked: "Du gibst {partners} das Zeichen und wartest auf Antwort."
  offer_collude: "{player} bittet dich leise, die verdeckte Karte zu verraten. {button}"
  offer_team: "{player} bittet dich leise, die Karten mitzuzählen. {button}"
  agreed: "{player} ist dabei."
  pact_stands: "{why} Wenn es passt: `cheat {method}`"
  distracted:
    - "{player} stößt ein Glas um, und {dealer} dreht sich danach um."
    - "{player} erzählt eine lange Geschichte, und {dealer} hört gebannt zu."
  undistracted:
    - "{player} macht Theater. {dealer} blickt nicht auf."
    - "{player} zeigt zur Tür. {dealer} behält den Filz im Auge."
  caught:
    - "<red>{dealer} packt ein Handgelenk: {player} wird beim {doing} ertappt!</red>"
    - "<red>„Das habe ich gesehen“, sagt {dealer}. {player} wird beim {doing} ertappt!</red>"
    - "<red>Am Tisch wird es still. {player} wird beim {doing} ertappt!</red>"
  hand_forfeit: "Der Einsatz von {player} verfällt."
  fined: "{player} zahlt {amount} Strafe."
  proven: "<red>Es spricht sich herum: {player} ist beim {doing} gesehen worden.</red>"

need:
  shoe: "Das braucht einen Schlitten, und hier wird gewürfelt. Siehe `tables`."
  device: "Das braucht ein Gerät, das dein Charakter vom Team bekommt. Frag dort, oder siehe `help roleplay`."
  contact: "Das braucht einen Kontakt im Haus, der Dienst hat. Frag das Team, oder siehe `help roleplay`."
  insider: "Das braucht einen menschlichen Dealer, der mitmacht, oder einen Kontakt im Dienst. Siehe `help roleplay`."
  the_deck: "Das kann nur der Dealer oder wer einen Kontakt im Dienst hat. Siehe `help roleplay`."
  partners: "Nenne 1 bis {most} Komplizen, die online sind: `cheat team NAME`"

moment:
  own_turn: "Das geht nur, wenn du dran bist. Warte darauf."
  between_rounds: "Das geht nur zwischen Runden. Warte, bis diese endet."
  cards_out: "Das braucht eine Hand im Spiel, solange die Dealerkarte verdeckt ist. Versuch es nach dem Austeilen."
  before_paying: "Das geht nur in der Pause vor der Auszahlung. Warte, bis die Chips gezählt werden."

sign:
  spread: "Einsätze, die nur mit der Zählung steigen"
  winning: "unwahrscheinlich hohe Gewinne"
  signals: "Zeichen unter Komplizen"
  handling: "Hantieren mit Karten oder Chips"
  distracting: "Ablenken des Dealers"
  lingering: "sehr langer Aufenthalt"
  electronics: "versteckte Elektronik"
  employee: "gemeinsame Sache mit dem Personal"

suspicion:
  remark:
    - "{dealer} mustert dich. „Läuft ja heute Abend.“"
    - "{dealer} murmelt: „Die Hände bitte auf den Tisch.“"
    - "{dealer} blickt zu dir, dann zu jemandem an der Tür."
  restricted: "<yellow>{dealer}: „Für dich vorerst höchstens {max} pro Hand.“</yellow>"
  proven: "beim {doing} ertappt"
  piece: "{what} <gray>({table} #{round})</gray>."
  line: "{player}, Verdacht {heat}: {evidence}"
  nobody: "Niemand steht unter Verdacht."

response:
  grounds: "Erledigt. Gegen {player} spricht: {evidence}"
  dealer_changed: "{away} wird abgelöst, {dealer} übernimmt die Karten."
  will_shuffle: "Nach dieser Runde wird gemischt."
  footage_cheating: "Die Aufnahmen beweisen es: {evidence}"
  footage_no_cheating: "Die Aufnahmen zeigen kein Schummeln: {evidence}"
  footage_unclear: "Die Aufnahmen sind unklar: {evidence}"
  questioned: "{dealer} nimmt dich beiseite und hält dir vor: {evidence}"
  believed: "Die Geschichte von {player} hält stand."
  doubted: "Die Geschichte von {player} fällt in sich zusammen."
  refused: "<yellow>{dealer} weist dich ab. Minuten: {minutes}. Grund: {evidence}</yellow>"
  pardoned: "{player} ist entlastet, jede Begrenzung ist aufgehoben."

quick:
  opening: "Du beginnst den Abend mit {amount}. Die ersten Hände:"
  pressure: "Der Druck steigt. Wie begegnest du ihm? {buttons}"
  level: "Eins zu eins. Letzte Hand um die Hälfte, oder alle {amount} wagen? {buttons}"
  final: "Du: {cards} {total}. {dealer}: {dealer_cards} {dealer_total}."
  settled: "Der Abend endet: {net} ({chips} {chips|Chip|Chips})"
  overheard: "<gray>{player} spielt den Abend durch: {net}</gray>"

scene:
  parts: "<gray>Rollenspiel hier: {parts}. Siehe `help roleplay`.</gray>"
  menu_think: "Denken: {buttons}"
  menu_count: "Mitzählen: {buttons}"
  menu_cheat: "Schummeln: {buttons}"
  counting_out:
    - "<gray>{dealer} zählt die Chips ab…</gray>"
    - "<gray>{dealer} prüft die Hände…</gray>"
    - "<gray>{dealer} greift zur Chiplade…</gray>"
  overheard: "<gray>Das konnten alle im Chat lesen. Der Button […] ist privat.</gray>"
  gm: "{player} hat hier die Spielleitung."
  no_gm: "Dieser Tisch hat jetzt keinen Spielleiter."
  gm_cannot_bet: "Der Spielleiter kann hier nicht mitspielen. Erst `resign`."
  players_only: "Wer den Tisch leitet, kann das nicht. Siehe `help roleplay`."
  part_off: "An diesem Tisch ist \"{part}\" aus. Andere zeigt `tables`."
  part_not_allowed: "Das Team erlaubt \"{part}\" an den Tischen von Spielern nicht. Lass es weg."
  already_tried: "Dein einer Versuch ist verbraucht. Warte auf die nächste Gelegenheit."
  no_choice: "Es gibt nichts zu entscheiden. Siehe `hand`."
  dice: "Das braucht einen Schlitten: Würfel haben kein Gedächtnis. Siehe `tables`."
  fresh_shoe: "Frisch gemischt: Es gibt nichts zu zählen. Warte auf ein paar Karten."
  seen_too_little: "Du hast {seen} % der gespielten Karten gesehen und brauchst {needed} %. Bleib länger oder bis zum Mischen."
  gamblers_only: "Das können nur Profispieler. Versuch `count read`."
  watched: "{player} wird beobachtet und kann vorerst nichts versuchen. Warte eine Weile."
  no_offer: "{player} hat dich um nichts gebeten. Warte darauf."
  name_a_seat: "Nenne jemanden am Tisch, der Karten bekommt: `cheat shuffle NAME`"
  no_such_card: "Diese Karte hast du nicht. Nenne eine aus `hand`."
  stake_cannot_grow: "Limits oder Chips lassen keinen höheren Einsatz zu. Versuch es bei einer anderen Hand."
  nothing_to_move: "Bei dieser Hand ist nichts zu holen. Versuch es bei einer anderen."
  cannot_pay_fine: "Ertappt zu werden kostet {fine} mehr als deinen Einsatz, und das hast du nicht. Komm mit mehr Chips wieder."
  nobody_to_cheat: "Hier ist niemand zum Beschummeln. Warte, bis jemand Platz nimmt."
  outranked: "Das hat jemand über dir verfügt, und nur diese Person kann es lockern. Frag sie."
  no_evidence: "Du kennst keine Indizien dafür. Siehe `suspects`."
  nothing_new: "Dafür gibt es keine neuen Indizien. Siehe `suspects`."
  house_tables_only: "Das geht nur an Tischen eines Hauses. Siehe `help security`."
  hand_first: "Beende erst dein laufendes Spiel. Siehe `hand`."
  quick_first: "Beende erst dein Schnellspiel. Siehe `hand`."
  quick_cooldown: "Du hattest dein Schnellspiel. Stunden bis zum nächsten: {hours}. Bis dahin: `bet AMOUNT`"
  quick_range: "Schnellspiel geht um {min} bis {max}. Versuch `quick {min}`."
  not_that_stage: "Kein Schnellspiel von dir wartet darauf. Siehe `help roleplay`."
  gm_offer: "{host} bittet dich um die Spielleitung an {table}: `gm accept {table}`"
  gm_asked: "{player} wird um die Spielleitung gebeten."
  gm_not_asked: "Niemand hat dich um die Spielleitung an {table} gebeten. Frag den Gastgeber."
  gm_elsewhere: "{player} leitet eine andere Szene und muss erst `resign`."
  menu_about: "<gray>{about}</gray>"
  spoken: "{dealer}: {words}"
  spoken_by: "Gesprochen von der Spielleitung, {player}"
  own_rival: "Niemand würfelt gegen sich selbst. Nenne jemand anderen."
  modifier_bound: "Die Spielleitung darf -{most} bis +{most} setzen. Für mehr frag das Team."
  trait_bound: "Das darf nur das Team ändern: {trait} Frag dort."
  no_secrets: "Gerade gibt es nichts zu versuchen. Schau in deinem Zug noch einmal."

cashier:
  name: "Die Kasse"
  items: "× {item}"
  server_money: "in Servergeld"
  creditor: "die Kasse"
  none: "Dieses Casino hat keine Kasse. Bitte das Team, Chips auszugeben oder einzulösen."
  closed: "Die Kasse ist geschlossen. Versuch es später, oder frag das Team."
  player_edge: "Die Kasse ist zu, solange ein Tisch des Hauses die Spieler begünstigt. Frag das Team, es kann cashier.allow_player_edge setzen."
  elsewhere: "Die Kasse gibt es nur auf {servers}. Geh dorthin."
  busy: "Erst muss eine frühere Buchung von dir geklärt sein. Warte, und frag das Team, wenn es dauert."
  in_lots: "Chips werden in Stapeln zu {lot} getauscht. Nimm ein Vielfaches davon."
  too_much: "Eine Buchung umfasst höchstens {most} {most|Chip|Chips}. Nimm so viel oder weniger."
  daily_limit: "Dein Tageslimit erlaubt noch {most} {most|Chip|Chips}. Um 00:00 {zone} beginnt es neu."
  bought: "Du kaufst {amount} {amount|Chip|Chips} für {money} {currency} ({chips} {chips|Chip|Chips})."
  bought_part: "Abbuchen ging nur für {money} {currency}, du bekommst also {amount} {amount|Chip|Chips} ({chips} {chips|Chip|Chips})."
  cashed_out: "Du löst {amount} {amount|Chip|Chips} für {money} {currency} ein ({chips} {chips|Chip|Chips})."
  failed_too_little: "Dafür reicht dein Geld nicht. Nichts wurde abgebucht. Nimm weniger Chips."
  failed_too_rich: "So viel Geld kann der Server nicht zählen. Du behältst deine Chips. Nimm weniger."
  failed_offline: "Du warst bei der Buchung nicht online. Nichts wurde gebucht. Versuch es erneut."
  failed_no_currency: "Der Server kennt die Währung der Kasse nicht. Nichts wurde gebucht. Sag es dem Team."
  failed_no_balance: "Die Kasse kann deinen Kontostand nicht lesen und bleibt zu. Nichts wurde gebucht. Sag es dem Team."
  failed_unreadable: "Die Kasse konnte die Antwort des Servers nicht lesen. Nichts wurde gebucht. Sag es dem Team."
  failed_too_many: "So viel gibt der Server nicht auf einmal aus, du behältst deine Chips. Löse weniger ein und bitte das Team, cashier.stack_size zu setzen."
  failed_miscounts: "Wie Folia kann dieser Server keine Items zählen, also gibt es dafür keine Chips. Nichts wurde abgebucht."
  failed_not_moved: "Der Server hat die Buchung verweigert. Nichts wurde gebucht. Sag es dem Team."
  unknown_interrupted: "Sie wurde unterbrochen"
  unknown_unreadable: "Die Antwort des Servers war unlesbar"
  unknown_mismatch: "Der Kontostand änderte sich nicht wie erwartet"
  unknown_rollback: "die Welt wurde durch Absturz oder Wiederherstellung davor zurückgesetzt"
  unknown_server_gone: "Ihr Server steht nicht mehr in der Config"
  unknown_since_backup: "Sie ist jünger als das eingespielte Backup, ihr Geld ist also wohl geflossen"
  unknown_restore: "Sie lief noch im eingespielten Backup"
  purchase: "Buchung #{number}, {player} kauft {amount} {amount|Chip|Chips} für {money} {currency}: {why}."
  payout: "Buchung #{number}, {player} löst {amount} {amount|Chip|Chips} für {money} {currency} ein: {why}."
  held: "<yellow>{transfer} Die Chips bleiben einbehalten, bis das Team es klärt.</yellow>"
  pending_line: "{transfer}"
  pending_count: "Ausstehend: {count}. Ist das Geld geflossen: `resolve NUMBER done`. Sonst: `resolve NUMBER undone`."
  nothing_pending: "Keine Buchung steht aus."
  not_pending: "Buchung {number} steht nicht aus. Siehe `pending`."
  resolved_done: "Buchung {number} von {player} gilt als erfolgt."
  resolved_undone: "Buchung {number} von {player} gilt als storniert."
  failed_destroys: "Dieser Server könnte bei einer Auszahlung Items vernichten, die Kasse ist zu. Nichts wurde gebucht. Sag es dem Team."
  cashed_out_part: "Nur {money} {currency} passten ins Inventar. Du tauschst {amount} {amount|Chip|Chips} ein und behältst den Rest ({chips} {chips|Chip|Chips})."
  failed_no_room: "Dein Inventar ist voll, du behältst deine Chips. Mach einen Platz frei und versuch es noch einmal."
  failed_creative: "Die Kasse bedient niemanden im Kreativmodus. Nichts wurde bewegt. Wechsle den Modus und versuch es noch einmal."
  failed_unsettled: "Die Kasse ist geschlossen, bis das Team einige Überweisungen geklärt hat. Nichts wurde bewegt. Versuch es später."
  only_paid_in: "Es sind noch Gratis-Chips im Umlauf, daher kannst du nur eintauschen, was du eingezahlt hast: {most}. Frag das Team wegen des Rests."
  unknown_world_only: "die Welt kennt sie, dieses Kassenbuch nicht; das Geld ist wohl geflossen"

feature:
  buttons: "Ein-Klick-Buttons"
  bars: "Aktionsleisten"
  clocks: "Zuguhren"
  dialogs: "Einsatzregler"
  tables: "Gebaute Tische"
  cashier: "Kasse"

off:
  chosen: "Die Config sieht das hier nicht vor."
  missing: "Der Server antwortet auf /{command} nicht wie das Spiel. Folia fehlen einige Befehle; sonst darf kein Plugin ihn sperren."
  not_a_trigger: "Das Ziel bj ist kein Trigger. Führe /scoreboard objectives remove bj aus."
  not_logged: "Klicks landen nicht im Log. Führe /gamerule {rule} true aus."
  plugin_scoreboard: "Bis 1.18.1 blockiert das Scoreboard eines Plugins Klicks, außer /bj funktioniert. Aktualisiere den Server oder siehe chat.slash."
  no_dialogs: "Das braucht Minecraft 1.21.6 oder neuer."
  broadcast: "Jede Änderung würde den Ops gemeldet. Setze broadcast-rcon-to-ops=false in server.properties und starte den Server neu."
  blocked: "Der Tisch bei {place} ließ sich nicht zeichnen und läuft im Chat. Erlaube dort Display- und Interaction-Entities in Schutz- und Anti-Lag-Plugins."
  no_world: "Der Server antwortet nicht für die Dimension {dimension}, ihr Tisch läuft im Chat. Korrigiere seinen Ort oder baue ihn neu."
  fault: "Das Zeichnen schlug fehl, die Tische laufen im Chat. Bitte melde den Fehler aus dem Log des Daemons."
  destroys: "Purpur würde Items vernichten, die nicht passen. Setze disable-give-dropping: false in purpur.yml und starte den Server neu."
  transfer: "Den Grund zeigt companion doctor --cashier PLAYER. Die letzte Buchung endete so: {why}"

choices:
  host: "<gray>Optionen: {:classic}, {:decks} N, d13, h17, 6:5, {:push}, {:surrender}, {:no-insurance}, {:no-double}, {:no-split}, {:fixed}, {:private}, {:slow}, {:practice} [BETRAG], {:solo}, {:rolls}, {:fair}</gray>"
  count: "<gray>Nutzen: {:read}, {:edge}, {:raise}, {:pro}.</gray>"
  cheat: "<gray>Methoden: {:mark}, {:collude}, {:device}, {:switch}, {:shuffle}, {:team}, {:chips}, {:peek}, {:shuffler}.</gray>"

warning:
  bet: "<yellow>Karten in {seconds} s. Setze jetzt, um mitzuspielen.</yellow>"
  last_bet: "<yellow>Karten in {seconds} s. Setze oder `sit out`, sonst ist dein Platz weg.</yellow>"
  seat: "<yellow>Spielst du noch? In {seconds} s gibst du deinen Platz auf.</yellow>"
  dealer: "<yellow>Der Tisch wartet auf dich. In {seconds} s übernimmt der Dealer des Hauses.</yellow>"

asks:
  hit: "{player} will eine Karte."
  double: "{player} will doppeln."
  split: "{player} will teilen."

room:
  charlie: "<gold>Ein Charlie an {table}! {player} gewinnt {chips} {chips|Chip|Chips}.</gold>"
  win: "<gold>Jubel an {table}: {player} gewinnt {chips} {chips|Chip|Chips}.</gold>"

benefit:
  deep: "gesehene Karten einrechnen"
  read: "wem der Schlitten nützt"
  edge: "Vorteil beim nächsten Denken"
  raise: "unauffällig mehr setzen"
  pro: "+2 auf drei Proben"

because:
  cannot_bust: "Keine Karte kann dich überkaufen."
  near_charlie: "Noch eine Karte, und es ist ein Charlie."
  too_low: "Diese Summe verliert gegen die Karte zu oft."
  dealer_may_bust: "Lass den Dealer das Überkaufen riskieren."
  good_enough: "Eine weitere Karte schadet mehr, als sie nützt."
  double: "Du bist im Vorteil, also nutze ihn."
  split: "Die beiden taugen getrennt mehr."
  surrender: "Weiterspielen kostet mehr als die Hälfte."
  insure: "Im Schlitten stecken viele Zehnen."

remark:
  first_visit:
    - "{dealer}: „Ein neues Gesicht. Willkommen, {player}.“"
    - "{dealer}: „Zum ersten Mal hier, {player}? Viel Glück.“"
  greeting:
    - "{dealer}: „Schön, dich zu sehen, {player}.“"
    - "{dealer}: „Dein Stammplatz, {player}.“"
    - "{dealer}: „Willkommen zurück, {player}.“"
  debtor:
    - "{dealer}: „Ah, {player}. Das Haus vergisst nicht.“"
    - "{dealer}: „Willst du zahlen, {player}?“"
  charlie:
    - "{dealer}: „Ein Charlie! Stark, {player}.“"
    - "{dealer}: „Mir gehen die Karten aus, {player}.“"
  winning:
    - "{dealer}: „Du hast einen Lauf, {player}.“"
    - "{dealer}: „Lass den anderen etwas, {player}.“"
    - "{dealer}: „Schon wieder, {player}? Beachtlich.“"
  losing:
    - "{dealer}: „Eine harte Serie, {player}.“"
    - "{dealer}: „Die Karten sind heute streng, {player}.“"
    - "{dealer}: „Eine kleine Pause, {player}?“"
  last_coin:
    - "{dealer}: „Das war der Rest, {player}.“"
    - "{dealer}: „Keine Schande, {player}. Ein andermal.“"
  saved:
    - "{dealer}: „Alles gesetzt, {player}, und es hielt.“"
    - "{dealer}: „Starke Nerven, {player}.“"
