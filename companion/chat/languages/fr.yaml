# French. Model-translated, and not yet checked by a native speaker.
# Players are addressed as "tu". A round is a "manche", and a turn is a "tour".

language:
  name: Français
  commands:
    bet: [miser, mise, parier]
    again: [rejouer, remiser]
    hit: [tirer, tire, carte, t]
    stay: [rester, reste, r]
    double: doubler
    split: [séparer, sépare, partager]
    balance: [solde, jetons]
    rules: règles
    pass: [passer, passe]
    help: aide
    tables: tables
    join: [rejoindre, "s'asseoir", asseoir, jouer]
    watch: [regarder, observer]
    cancel: [annuler, annule]
    sit out: [absence, s'absenter]
    leave: [quitter, partir]
    odds: [chances, cotes]
    hand: [main, cartes]
    surrender: [abandonner, abandon]
    insure: [assurer, assurance]
    decline: [refuser, décliner]
    seed: graine
    proof: preuve
    pay: payer
    tip: pourboire
    buy: acheter
    cashout: [encaisser, vendre]
    history: historique
    round: manche
    stats: [stats, statistiques]
    top: [top, classement]
    refill: [recharge, recharger]
    borrow: [emprunter, emprunt]
    losslimit: [plafond, plafonner]
    exclude: [m'exclure, autoexclusion]
    host: [organiser, héberger]
    host set: modifier
    agree: [approuver, d'accord]
    invite: inviter
    practice: [essai, entraînement]
    name: nom
    chat: [chat, tchat]
    language: langue
    sounds: [sons, son]
    roll: [lancer, dés, dé]
    think: [réfléchir, penser, conseil]
    count: compter
    cheat: [tricher, triche]
    distract: distraire
    accept: accepter
    secrets: secrets
    quick: rapide
    wisdom: sagesse
    charisma: charisme
    draw: moitié
    press: [va-tout, vatout]
    sheet: fiche
    condition: état
    gm: mj
    check: [test, tester]
    resign: démissionner
    gm accept: mj accepter
    confirm: confirmer
    suspects: suspects
    swap: [remplacer, relever]
    shuffle: [mélanger, battre]
    restrict: restreindre
    review: visionner
    question: interroger
    refuse: refouler
    pardon: [innocenter, gracier]
    shift: service
    shift start: [service début, début service]
    shift end: [service fin, fin service]
    deal: distribuer
    reveal: [révéler, dévoiler]
    pause: pause
    resume: reprendre
    nudge: relancer
    skip: zapper
    unseat: expulser
    limit: [limites, limite]
    open: ouvrir
    close: fermer
    void: invalider
    hire: [embaucher, engager]
    fire: [licencier, renvoyer]
    wage: salaire
    ban: bannir
    unban: débannir
    bans: bannis
    dealers: croupiers
    place: placer
    unplace: détacher
    build: construire
    unbuild: démonter
    table add: [table ajouter, ajouter table]
    table set: [table modifier, modifier table]
    table dealer: table croupier
    table remove: [table supprimer, supprimer table]
    bank: banque
    bank add: [banque déposer, banque ajouter]
    bank take: banque retirer
    grant: octroyer
    take: prélever
    refund: rembourser
    dispute: contester
    disputes: litiges
    dismiss: rejeter
    books: comptes
    credit: crédit
    debts: dettes
    set: définir
    found: fonder
    owner: [propriétaire, proprio]
    pay on: paiements oui
    pay off: paiements non
    pending: [attente, en attente]
    resolve: résoudre
    cashier open: [caisse ouvrir, ouvrir caisse]
    cashier close: [caisse fermer, fermer caisse]
    reload: actualiser
    table title: table titre
    page: suite
    say: dire
    shift cards: service cartes
    tournament: "tournoi"
    enter: ["inscrire", "s'inscrire"]
    withdraw: "désinscrire"
    tournament open: ["tournoi ouvrir", "ouvrir tournoi"]
    tournament start: ["tournoi lancer", "lancer tournoi"]
    tournament cancel: ["tournoi annuler", "annuler tournoi"]
  options:
    play: [jeu, jouer]
    table: table
    money: argent
    social: amis
    roleplay: [rp, jdr]
    security: sécurité
    dealer: croupier
    house: maison
    banking: banque
    staff: staff
    max: [max, maximum]
    all: [tout, tapis]
    min: [min, minimum]
    chips: [jetons, jeton]
    k: [k, mille]
    m: [m, million, millions]
    profit: [profit, bénéfice]
    win: gain
    streak: série
    season: saison
    week: semaine
    today: aujourd'hui
    yesterday: hier
    off: non
    classic: classique
    standard: standard
    decks: [jeux, paquets]
    double: doubler
    split: séparer
    surrender: [abandon, abandonner]
    insurance: assurance
    no-double: [sans-doubler, sans-double]
    no-split: sans-séparer
    no-surrender: sans-abandon
    no-insurance: sans-assurance
    push: égalité
    no-push: sans-égalité
    fixed: fixe
    private: [privée, privé]
    slow: [lente, lent]
    practice: [essai, entraînement]
    solo: solo
    fair: [vérifiable, équitable]
    think: réfléchir
    count: compter
    cheat: [tricher, triche]
    quick: rapide
    no-think: sans-réfléchir
    no-count: sans-compter
    no-cheat: [sans-tricher, sans-triche]
    no-quick: sans-rapide
    no-fair: non-vérifiable
    rotating: tournante
    anyway: [quand-même, confirmer]
    brief: bref
    full: complet
    default: défaut
    on: oui
    deep: [fort, à-fond]
    read: lire
    edge: avantage
    raise: monter
    pro: pro
    mark: marquer
    collude: complice
    device: appareil
    switch: échanger
    shuffle: mélanger
    team: équipe
    peek: épier
    shuffler: mélangeur
    intelligence: intelligence
    wisdom: sagesse
    charisma: charisme
    dexterity: dextérité
    sleight: escamotage
    deception: [tromperie, supercherie]
    perception: perception
    insight: [intuition, perspicacité]
    tools: outils
    gambler: [pro, professionnel]
    contact: contact
    distracted: [distraction, distrait, distraite]
    intoxicated: [ivresse, ivre]
    none: aucun
    adv: [av, avantage]
    dis: [désav, désavantage]
    bare: nue
    standard-simplified: standard-simplifié
    floor: plancher
    daily_loss_limit: perte_max_jour
    player_daily_win_limit: gain_max_joueur_jour
    player_daily_loss_limit: perte_max_joueur_jour
    daily_tip_limit: pourboire_max_jour
    done: fait
    undone: annulé
    rolls: jets
    no-rolls: sans-jets
    no-slow: non-lente
    vs: contre
    tournament: "tournoi"
    titles: "titres"
    hands: "mains"
    prize: "prix"
  labels:
    AMOUNT: MONTANT
    NAME: NOM
    TABLE: TABLE
    TOPIC: SUJET
    SEAT: PLACE
    WORD: MOT
    ROUND: MANCHE
    NUMBER: NUMÉRO
    DAYS: JOURS
    DAY: JOUR
    MIN: MIN
    MAX: MAX
    OPTIONS: OPTIONS
    CODE: CODE
    DICE: DÉS
    BENEFIT: EFFET
    METHOD: MÉTHODE
    DETAIL: DÉTAIL
    CHANGE: MODIF
    CONDITION: ÉTAT
    SKILL: COMPÉTENCE
    DC: DD
    MINUTES: MINUTES
    REASON: MOTIF
    HOUSE: MAISON
    RADIUS: RAYON
    RULES: RÈGLES
    LIMIT: LIMITE
    OWNER: PROPRIÉTAIRE
    MODIFIER: MODIFICATEUR
    TITLE: TITRE
    WORDS: TEXTE
    BUYIN: "ENTRÉE"
    N: "N"

mark: "<gold>♠ </gold>"

card: {ace: "A", jack: "J", queen: "Q", king: "K"}

button:
  hit: "Tirer"
  stay: "Rester"
  double: "Doubler"
  split: "Séparer"
  surrender: "Abandon"
  insure: "Assurer"
  decline: "Refuser"
  again: "Rejouer"
  amount: "{amount}"
  other: "Autre…"
  bet: "Miser…"
  join: "Rejoindre"
  leave: "Quitter"
  tables: "Tables"
  table: "{table}"
  rules: "Règles"
  older: "Avant"
  more: "Plus"
  round: "Manche"
  refund: "Rembourser"
  dismiss: "Rejeter"
  language: "{name}"
  shift_start: "Prendre le service"
  shift_end: "Finir le service"
  deal: "Distribuer"
  reveal: "Révéler"
  secrets: "…"
  accept: "Accepter"
  think: "Réfléchir"
  deep: "Fort"
  read: "Lire"
  edge: "Avantage"
  raise: "Monter"
  pro: "Pro"
  mark: "Marquer"
  collude: "Complice"
  device: "Appareil"
  switch: "Échanger"
  shuffle: "Mélanger"
  team: "Équipe"
  chips: "Jetons"
  peek: "Épier"
  shuffler: "Mélangeur"
  distract: "Distraire"
  wisdom: "Sagesse"
  charisma: "Charisme"
  draw: "Moitié"
  press: "Va-tout"
  confirm: "Confirmer"
  enter: "S'inscrire"
  withdraw: "Se retirer"

hand:
  hard: "{cards} = {total}"
  soft: "{cards} = {total} souple"
  aces: "{cards} = {total} <gray>(tous les as à 1)</gray>"
  bust: "{cards} = <red>{total}, saute</red>"
  numbered: "{player} #{number}"

seat:
  taken: "Te voici table {table} : {chips} {chips|jeton|jetons}, mises {min} à {max}."
  surprises: "<gray>Attention : {surprises}</gray>"
  how_to_bet: "Pour jouer : `bet {min}`."
  left: "Tu quittes la table {table}."
  left_in_round: "Tu quittes la table {table}. Cette manche compte encore."
  closed: "La table {table} a fermé."
  lost_no_bets: "Deux manches sans miser : tu cèdes ta place."
  lost_sat_out: "Absence trop longue : tu cèdes ta place. Pour revenir : `join {table}`."
  lost_timeouts: "Temps écoulé deux fois : tu cèdes ta place."
  lost_idle: "Personne ne mise, tu quittes donc la table {table}."
  banked_idle: "Tu tiens la banque sans un mot depuis trop longtemps : tu quittes la table {table}."
  still_banking: "<yellow>Encore là ? Tape `hand`, ou ta prochaine manche à la banque sera la dernière.</yellow>"
  how_to_play: "<gray>Clique sur un coup, ou tape-le : `hit`.</gray>"
  unseated: "On te prie de quitter la table {table}."
  will_unseat: "{player} partira à la fin de la manche."
  sitting_out: "Ta place est gardée {rounds} {rounds|manche|manches}. Pour jouer, mise ou tape `join`."
  still_in_round: "Cette manche compte encore pour toi."
  watching: "Tu regardes la table {table}. Pour arrêter : `leave`."

table:
  joined: "<gray>{player} s'assied.</gray>"
  left: "<gray>{player} quitte la table.</gray>"
  sits_out: "<gray>{player} s'absente.</gray>"
  sits_in: "<gray>{player} est de retour.</gray>"
  deals: "{dealer} tient la banque. Mises de {min} à {max}."
  deals_alone: "{dealer} tiendra la banque (mises de {min} à {max}) dès qu'un joueur arrive."
  skipped: "<gray>{player} ne couvre pas les mises : la banque passe.</gray>"
  shuffled: "<gray>{dealer} mélange le sabot.</gray>"
  paused: "<yellow>{player} met la table en pause, {seconds}s au plus.</yellow>"
  resumed: "<yellow>Le jeu reprend.</yellow>"
  nudged: "{dealer} regarde {player}, et attend."

bet:
  invited: "Mise : {buttons}"
  dialog_title: "Ta mise"
  dialog_slider: "Jetons"
  dialog_button: "Miser"
  placed: "{player} mise {amount}."
  first: "{player} mise {amount}. Donne dans {seconds}s, ou si tous misent."
  standing: "Ta mise de {amount} attend la donne."
  kept: "Ta mise de {amount} ira à la prochaine manche."
  cancelled: "{player} reprend sa mise de {amount}."
  all_is_max: "Pas tout ton solde : le maximum ici est {amount}."
  not_kept: "Ta mise de {amount} n'a pas été placée. {why}"
  returned: "Ta mise de {amount} t'est rendue."
  waiting: "<gray>Les cartes attendent un peu {players}.</gray>"

round:
  shows: "{dealer} montre {card}."
  dealt: "{player} : {hand}"
  dealt_alone: "{dealer} montre {card}. {player} : {hand}"
  staked: "{player} : {hand}, mise {stake}"
  turn: "<gray>{player} doit jouer.</gray>"
  prompt: "{dealer} montre {card}. {player} : {hand}\nÀ toi, mise {stake} : {moves}"
  insurance_prompt: "{dealer} montre {card}. {player} : {hand}\nAssurer ta mise de {stake} ? Tu paries {insurance} sur un blackjack du croupier, à 2:1. {moves}"
  insurance_offered: "<gray>{dealer} propose l'assurance.</gray>"
  warning_stay: "<yellow>Encore {seconds} {seconds|seconde|secondes}, puis tu restes.</yellow>"
  warning_decline: "<yellow>Encore {seconds} {seconds|seconde|secondes}, puis tu refuses l'assurance.</yellow>"
  timed_out: "<gray>Temps écoulé pour {player}.</gray>"
  skipped: "<gray>{dealer} n'attend plus {player}.</gray>"
  dealer_draws: "<gray>{dealer} : {hand} et tire…</gray>"
  dealer: "{dealer} : {hand}"
  resumed: "La manche reprend à la table {table}."
  pass: "C'est noté. Rien à passer : le jeu avance tout seul."
  pass_on_turn: "Passer ne joue rien. Pour garder ta main : `stay`."

move:
  hit: "{player} tire : {hand}"
  stay: "{player} reste : {hand}"
  double: "{player} double à {stake} : {hand}"
  split: "{player}, main séparée : {hand}"
  surrender: "{player} abandonne."
  insure: "{player} s'assure pour {insurance}."
  decline: "{player} refuse l'assurance."
  rolled: "{player} obtient {roll} : {hand}"

result:
  bust: "saute à {total}, {net}"
  dealer_21: "le 21 du croupier bat tout, {net}"
  dealer_blackjack: "blackjack du croupier, {net}"
  charlie: "Charlie à {count} cartes paie {pays}, {net}"
  two_card_21: "21 en 2 cartes paie {pays}, {net}"
  twenty_one: "21 paie {pays}, {net}"
  win: "{total} bat {dealer_total}, {net}"
  dealer_bust: "le croupier saute, {net}"
  tie: "égalité perdante à {total}, {net}"
  push: "égalité à {total}, mise rendue, {net}"
  lose: "{total} perd contre {dealer_total}, {net}"
  surrender: "l'abandon coûte la moitié, {net}"
  void: "manche invalidée, {net}"
  listed: "{result}."
  insured: "{result} ; assurance {net}"
  forfeit: "triche découverte, {net}"
  quick: "jeu rapide, {net}"
  blackjack: "blackjack paie {pays}, {net}"

settled:
  hand: "{player} : {result}"
  alone: "{player} : {result} ({chips} {chips|jeton|jetons}) {again}"
  chips: "Tu as {chips} {chips|jeton|jetons}. {again}"
  banker: "Tu tenais la banque : {net} ({chips} {chips|jeton|jetons}) {again}"
  while_away: "Ton résultat à la manche {round} : {results}"
  banked_while_away: "Tu tenais la banque à la manche {round} : {net}"
  refunded: "La manche {round} est invalidée, ta mise t'est rendue."

brief:
  first_bet: "{player} mise {amount}. Donne dans {seconds}s."
  own_bet: "Tu mises {amount}."
  row: "{items}"
  dealt: "{player} {cards}"
  hand: "{player} {hand}"
  prompt: "Mise {stake} : {hand} vs {card} {moves}"
  split_prompt: "Main {number}, mise {stake} : {hand} vs {card} {moves}"
  insurance_prompt: "{hand} vs {card}. L'assurance est un pari de {insurance} sur un blackjack du croupier, à 2:1. {moves}"
  stay: "<gray>Tu restes à {total}.</gray>"
  split: "{player} sépare : {first} et {second}"
  net: "{player} {net}"
  shuffled: "<gray>Mélangé.</gray>"
  own_net: "Toi {net} ({chips} {chips|jeton|jetons})"
  result: "Toi : {results} ({chips} {chips|jeton|jetons})"
  banked: "Ta banque {net} ({chips} {chips|jeton|jetons})"
  insurance_offer: "{insurance} sur un blackjack adverse ? {moves}"

bar:
  playing: "{hands} <gray>•</gray> {dealer} <gray>•</gray> {turn}"
  watching: "{dealer} <gray>•</gray> {turn}"
  dealer: "{dealer} {cards}"
  turn: "{player} doit jouer"
  your_turn: "<green>À toi</green>"
  insurance: "Assurance"
  paused: "<yellow>En pause</yellow>"
  clock: "À toi de jouer"

where:
  ways: "{buttons}"
  unseated: "Blackjack ! Tu as {chips} {chips|jeton|jetons}, et on mise dès {min}.\n{next}"
  seated: "Tu es à la table {table} avec {chips} {chips|jeton|jetons}."
  dealing: "Tu tiens la banque à la prochaine manche."
  may_bet: "Faites vos jeux : `bet AMOUNT`, de {min} à {max}."
  between_rounds: "Pas encore de cartes. Mises : {bets}."
  bets: "Mises : {bets}."
  bet: "{player} {amount}"
  yet_to_bet: "<gray>On attend : {players}.</gray>"
  on_shift: "Tu es en service à la table {table}."
  gm: "Tu es maître du jeu à la table {table}."

balance:
  free: "Tu as {chips} {chips|jeton|jetons}."
  held: "Tu as {chips} {chips|jeton|jetons}, dont {held} en jeu."
  credit: "Ligne de crédit : {line}. Tu dois {debt}."
  practice: "À cette table, tu as {chips} {chips|jeton|jetons} d'essai."

tables:
  join: "S'asseoir à : {buttons}"
  line: "`join {table}` {dealer}, {min} à {max}, {seated}/{seats} places"
  closed: "<gray>{table} : fermée</gray>"
  rotating: "banque tournante"
  more: "<gray>…et {count} de plus.</gray>"
  placed: "`join {table}` {dealer}, {min} à {max}, {seated}/{seats} places, en {place}"
  private: "<gray>{table} : privée</gray>"
  elsewhere: "<gray>{table} : sur {server}, {min} à {max}, {seated}/{seats} places</gray>"

rules:
  title: "<gold>{table} : {rules}, mises de {min} à {max}</gold>"
  standard_simplified: "Standard simplifié"
  classic: "blackjack classique"
  surprise_ties: "L'égalité perd."
  surprise_21: "Le 21 du croupier bat tout."
  surprise_aces: "Les as baissent ensemble : A A fait 2."
  cards_d10: "Chaque carte est un d10 : 1 est un as, 10 une figure."
  cards_d13: "Chaque carte est un d13 ; 10, J, Q et K valent dix."
  cards_shoe: "Sabot de {decks} {decks|jeu|jeux}, mélangé après 75% des cartes."
  aces_all_drop: "Les as valent 11. Si la main saute, tous valent 1."
  aces_one_by_one: "Les as valent 11, et passent à 1 un par un."
  dealer_stands: "Le croupier reste à {stands_on} ou plus."
  dealer_hits_soft: "Le croupier reste à {stands_on}, mais tire à {stands_on} souple."
  ties_dealer: "L'égalité perd."
  ties_push: "À égalité, tu gardes ta mise."
  dealer_21_wins: "Le 21 du croupier bat tout."
  peek: "Le croupier vérifie d'abord s'il a blackjack."
  no_peek: "Le blackjack du croupier, révélé à la fin, prend aussi les mises doublées."
  pays: "Un gain paie 1:1, 21 paie {twenty_one}, 21 en 2 cartes {two_card_21}."
  charlie: "{charlie_cards} {charlie_cards|carte|cartes} sans sauter {charlie_cards|paie|paient} {charlie}."
  double: "Doubler à 2 cartes : mise double, une carte de plus."
  no_double: "On ne double pas."
  split: "Sépare les paires jusqu'à {hands} {hands|main|mains} ; une carte par as."
  no_split: "On ne sépare pas."
  double_after_split_none: "On ne double pas après séparation."
  double_after_split_one: "Une seule main séparée peut doubler."
  double_after_split_any: "Toute main séparée peut doubler."
  plain_21_after_split: "21 après séparation est un 21 ordinaire."
  surrender: "Abandonne à 2 cartes pour ne perdre que la moitié."
  insurance: "Face à un as, l'assurance paie 2:1."
  rotating: "La donne et la banque tournent entre les joueurs."
  fair: "Chaque carte est vérifiable : `seed WORD` avant la manche, `proof` après."
  fixed: "L'hôte distribue et tient toujours la banque."
  practice: "Jetons d'essai : ils disparaissent avec la table."
  cheating: "<yellow>Les personnages peuvent tricher à cette table.</yellow>"
  timers: "Un tour dure {turn} s, et une pause jusqu'à {pause} s."
  pays_blackjack: "Un gain paie 1:1, 21 paie {twenty_one}, un blackjack {two_card_21}."
  paragraph: "{sentences}"

quiet:
  turn: "À toi : {hand} vs {card}"
  next_move: ""
  result: "Toi : {net} ({chips} {chips|jeton|jetons})"

world:
  title: "<gold>{table}</gold>"
  limits: "Mises {min} à {max}"
  closed: "<red>Fermée</red>"
  paused: "<yellow>En pause</yellow>"
  dealer: "<gold>{dealer}</gold>"
  free: "<aqua>Place libre</aqua>"
  seated: "{player}"
  staked: "{player} <gold>{amount}</gold>"
  hard: "{total}"
  soft: "{total} souple"
  bust: "<red>{total} saute</red>"
  in_play: "<yellow>> {total}</yellow>"
  won: "{total} <green>gagne</green> {net}"
  lost: "{total} <red>perd</red> {net}"
  even: "{total} <gray>coup nul</gray>"
  sit: "<aqua>S'asseoir</aqua>"
  leave: "<gray>Quitter</gray>"
  bet: "<gold>Miser {amount}</gold>"
  go_on: "<green>{move}</green>"
  stop: "<red>{move}</red>"

unbuildable:
  old: "Les tables construites exigent Minecraft 1.20 ou plus : ici, elles se jouent dans le chat."
  unknown_version: "Les tables construites se jouent dans le chat tant que la version du serveur est inconnue. Redémarre-le, ou définis server.version."
  broadcast: "Les tables construites se jouent dans le chat tant que server.properties n'a pas broadcast-rcon-to-ops=false : chaque carte serait annoncée aux ops."
  no_data: "Les tables construites exigent la commande data, absente de Folia : ici, elles se jouent dans le chat."

illegal:
  not_your_turn: "C'est à {player} de jouer. Attends, ou vois `hand`."
  insurance_first: "D'abord `insure` ou `decline`."
  no_insurance_now: "Pas d'assurance pour le moment. {next}"
  insurance_range: "L'assurance va de 1 à {half}, la moitié de ta mise. `insure {half}`, ou `decline`."
  not_at_this_table: "Tu ne peux pas {move} à cette table. {next}"
  first_two_cards: "Tu ne peux {move} qu'à tes deux premières cartes. {next}"
  not_after_split: "Tu ne peux pas {move} après séparation. {next}"
  one_double: "Une seule de tes mains séparées peut doubler. {next}"
  not_a_pair: "On ne sépare que les paires. {next}"
  no_more_splits: "Tu ne peux plus séparer. {next}"
  player_short: "Tu n'as que {chips} pour {move}. {next}"
  banker_short: "Tu ne peux pas {move} : la banque ne couvre pas. {next}"

refused:
  as: "<red>{why}</red>"
  unknown_command: "« {typed} » n'existe pas. Essaie `help`."
  did_you_mean: "« {typed} » n'existe pas. Voulais-tu dire `{usage}` ?"
  usage: "Tape-le ainsi : `{usage}`"
  too_long: "Cela dépasse {most} {most|caractère|caractères}. Fais plus court."
  not_an_amount: "« {typed} » ne va pas. Donne un entier, comme 50 ou 1k."
  two_amounts: "« {typed} » ne va pas : ce peut être {small} ou {large}. Donne un entier, en chiffres seuls."
  amount_too_big: "Aucun montant ne peut dépasser {most}. Essaie moins."
  too_many_in_play: "Cela ferait plus de {most} {most|jeton|jetons} en circulation. Essaie moins."
  no_such_table: "Aucune table ni joueur assis ne s'appelle {name}. Vois `tables`."
  which_table: "Aucune table ne s'appelle juste {name}. Voulais-tu dire {names} ?"
  not_seated: "Tu n'es à aucune table. Essaie `join`."
  already_seated: "Tu es déjà à la table {table}. Vois `hand`."
  table_full: "La table {table} est pleine. Vois `tables`."
  closed: "La table {table} est fermée. Vois `tables`."
  hand_elsewhere: "Attends la fin de ta manche à la table {table}."
  no_hand: "Tu n'as pas de main en jeu. {next}"
  dealers_turn: "C'est au croupier de jouer. Attends le résultat."
  bet_in_round: "Finis cette manche avant de miser. Vois `hand`."
  bet_dealt: "Les jeux sont faits : la mise reste. Vois `hand`."
  nothing_to_cancel: "Tu n'as aucune mise à reprendre. Vois `balance`."
  banks_every_round: "Ici, tu tiens toujours la banque. Pour arrêter : `leave`."
  no_last_bet: "Tu n'as pas encore misé. Essaie `bet AMOUNT`."
  under_min: "La mise minimale ici est {min}. Essaie `bet {min}`."
  over_max: "Tu peux miser {most} au plus ici. Essaie `bet {most}`."
  short: "Tu n'as pas autant. Tu peux miser {most} au plus. Essaie `bet {most}`."
  broke: "Tu as {most} {most|jeton|jetons}, et la mise minimale est {min}. {next}"
  over_cover: "La banque te couvre jusqu'à {most}. Essaie `bet {most}`."
  no_cover: "La banque ne couvre que {most}, et on mise dès {min}. Réessaie plus tard, ou vois `tables`."
  nobody_can_deal: "Personne ne peut tenir la banque : il faut {cover} {cover|jeton|jetons} par place. Attends quelqu'un, ou vois `tables`."
  host_away: "{player} tient la banque, mais a quitté la table. Attends, ou ouvre la tienne : `host`."
  tip_limit: "Les pourboires sont limités à {limit} par jour. Tu peux encore donner {most} avant 00:00 {zone}."
  you_deal: "Tu distribues, donc tu ne mises pas. Attends les autres."
  you_deal_next: "Tu as manqué ton tour de donne. Tu tiens la banque à la prochaine manche. Mise ensuite."
  bank_short: "La banque n'a que {most} hors mises. N'en prends pas plus."
  role: "Tu n'as pas ce rôle : c'est pour {roles}. Demande-leur, ou vois `help`."
  no_position: "Ce serveur ne peut pas dire où tu es : comme Folia, il n'a pas la commande data. Place la table dans config.yaml, avec les coordonnées de F3."
  number_range: "« {typed} » ne va pas. Donne un entier de {min} à {max}."
  not_one_of: "« {typed} » n'est pas parmi : {choices}."
  no_such_player: "Personne du nom de {name} n'est en ligne ou n'a de compte. Vérifie le nom, ou attends sa connexion."
  which_player: "Personne ne s'appelle juste {name}. Voulais-tu dire {names} ?"
  ambiguous: "{name} peut désigner {names}. Attention aux majuscules."
  bad_character_name: "Un nom a au plus {most} lettres, chiffres, espaces, points et tirets. Essaies-en un autre."
  bad_table_name: "Un nom est un mot d'au plus 24 lettres, chiffres, - et _. Essaies-en un autre."
  name_taken: "Le nom {name} est pris, ou trop proche d'un autre. Change-le."
  no_such_house: "Aucune maison ne s'appelle {name}. Les maisons : {names}."
  wage_range: "Tu peux verser un salaire de {most} au plus. Au-delà, vois le staff."
  not_your_house: "Cela relève d'une autre maison. Vois son propriétaire, ou le staff."
  owns_one: "{player} possède déjà {house}. Choisis quelqu'un d'autre, ou d'abord `owner {house} NAME`."
  too_many_tables: "Une maison a droit à {most} {most|table|tables}. D'abord `table remove TABLE`."
  table_in_config: "{table} est dans config.yaml. Tape `close {table}`, ou retire-la du fichier."
  table_opened_in_game: "Une table nommée {table} a été ouverte en jeu. Prends un autre nom dans config.yaml."
  closed_by_staff: "La fermeture vient du staff, qui seul peut la lever. Demande-lui."
  limits_range: "Les limites doivent être dans l'ordre, entre {min} et {max}."
  credit_range: "Tu peux accorder un crédit de {most} au plus. Au-delà, vois le staff."
  in_debt: "Tu dois {debt}, et ne peux pas céder de jetons avant de rembourser. Tes gains et tout ce que tu reçois y servent."
  at_stake: "Disponible : {most} seulement, plus {held} en jeu ou en prêt. Attends leur retour."
  only_has: "Disponible : {most} seulement. {next}"
  pay_is_off: "Le staff a désactivé les paiements. Vois avec lui au besoin."
  pay_yourself: "Tu ne peux pas te payer. Choisis quelqu'un d'autre : `pay NAME AMOUNT`"
  nobody_to_tip: "Aucun joueur ne distribue pour la maison à ta table. `tables` montre qui distribue où."
  banned: "Cette table t'est interdite. Vois avec le staff."
  excluded: "Tu as demandé ton exclusion. Jours restants : {days}. D'ici là, tu peux `watch`."
  exclusion_stands: "Ton exclusion dure déjà plus longtemps. On ne peut pas l'écourter, seulement la prolonger."
  already_banned: "{player} a déjà un bannissement. `unban {player}` le lève."
  not_banned: "Cette maison n'a pas banni {player}. Vérifie le nom, ou vois celle qui l'a fait."
  already_hired: "{player} travaille déjà ici, et peut taper `shift start`."
  not_hired: "{player} ne distribue pas pour cette maison. Vérifie le nom et la maison."
  not_hired_there: "{table} n'est pas à la maison qui t'emploie. Choisis une des siennes dans `tables`."
  on_shift: "Tu es déjà en service à la table {table}. D'abord `shift end`."
  off_shift: "Tu n'es pas en service. Commence par `shift start`."
  own_table: "Tu ne peux pas jouer à la table où tu es en service. D'abord `shift end`."
  needs_dealer: "Il faut un croupier en service à la table {table}. Attends, ou vois `tables`."
  house_halted: "La maison ne prend plus de mises : {why}. {next}"
  daily_win_limit: "Tu as atteint la limite de gains du jour ({limit}). Remise à zéro à 00:00 {zone}."
  daily_loss_limit: "Tu as atteint la limite de pertes du jour ({limit}). Remise à zéro à 00:00 {zone}."
  table_win_limit: "Tu as atteint la limite de gains de cette table ({limit} par jour). Remise à zéro à 00:00 {zone}. Vois `tables`."
  table_loss_limit: "Tu as atteint la limite de pertes de cette table ({limit} par jour). Remise à zéro à 00:00 {zone}. Vois `tables`."
  not_running: "Tu ne tiens aucune table. D'abord `watch TABLE`, ou assieds-toi à une des tiennes."
  not_your_turn_to_deal: "Tu ne distribues pas cette manche. Attends ton tour, ou `shift end`."
  not_at_your_table: "{player} n'est pas à ta table. Vérifie le nom, ou attends sa venue."
  round_in_play: "Attends la fin de la manche."
  no_round: "Aucune manche n'y est en cours. Vois `tables`."
  no_bets: "Personne n'a encore misé. Attends une mise."
  nothing_to_reveal: "Ce n'est pas le moment de jouer la main du croupier. Vois `hand`."
  nobody_to_nudge: "La table n'attend pas cette personne. Vois `hand`."
  nobody_to_skip: "Ce n'est pas à {player} de jouer. Vois `hand`."
  nudge_first: "D'abord `nudge {player}`, puis laisse-lui {seconds}s."
  skip_too_soon: "Laisse encore {seconds}s à {player}, puis `skip {player}`."
  paused: "La table est en pause. Elle repart avec `resume`, ou d'elle-même."
  not_paused: "La table n'est pas en pause. `pause` la suspend."
  too_many_pauses: "Une manche permet {most} {most|pause|pauses}. Attends la suivante."
  no_table_near: "Aucune table près de toi. Vois `tables`."
  other_server: "{table} est sur le serveur {server}. Vois `tables`."
  chair_taken: "La place {number} n'est pas libre. Prends-en une autre, ou tape `join`."
  not_built: "La table {table} n'est pas construite. Tape `build {table}`."
  too_far: "Tu es trop loin de la table {table}, située en {place}. Approche-toi."
  watch_seated: "Libère d'abord ta place : `leave`."
  private: "La table {table} est privée. Demande une invitation à l'hôte, ou vois `tables`."
  social_off: "Le staff a désactivé les parties privées. Vois `tables`."
  too_many_social: "Trop de parties privées en cours. Rejoins-en une : `tables`"
  not_practice: "Ce n'est pas une table d'essai. Tape `host solo`."
  no_service: "La maison refuse de te servir. Minutes restantes : {minutes}. Reviens ensuite."
  not_for_console: "La console n'a ni jetons ni place : seul un joueur peut faire ça."
  wrong_code: "Ce code est faux ou périmé. Redonne la commande."
  over_own_cover: "Ici, tu ne mises pas plus que ce que tu couvres à la banque : {most}. Essaie `bet {most}`."
  over_passing: "Les paiements sont coupés : tu ne peux plus risquer que {most} contre d'autres joueurs aujourd'hui. Essaie `bet {most}`."
  passed_enough: "Les paiements sont coupés, et tu ne peux pas perdre autant contre d'autres joueurs avant 00:00 {zone}. Essaie les tables de la maison ou `host practice`."
  someone_left: "Quelqu'un est parti et attend ses jetons. Attends la fin de la manche."
  has_a_stake: "Tu as des jetons en jeu dans cette manche, tu ne peux pas écourter un tour. Attends la fin du temps."
  already_nudged: "Le rappel est déjà fait. Patiente."
  slow_down: "Ça fait beaucoup à lire pour ta table. Réessaie dans {seconds} s."
  not_a_name: "On pourrait y lire les mots du casino. Essaie quatre mots au plus, sans nombre ni \"tu\"."
  needs_slash: "Un surnom pourrait passer pour toi dans le chat, mais pas avec `{usage}`."
  nothing_more: "Il n'y a pas de suite. Redemande, ou vois `help`."
  card_coming: "Le croupier va te donner ta carte. Attends-la."
  join_first: "Cela miserait des jetons pour de bon à la table {table}. Vois `rules {table}`, puis `join {table}`."

receipt:
  missed: "Pour rappel : {what}, {net}."
  balance: "Cela te laisse {chips} {chips|jeton|jetons}."
  pay: "un paiement entre {player} et toi"
  tip: "un pourboire entre {player} et toi"
  grant: "un octroi de jetons"
  refill: "une recharge"
  take: "un prélèvement de jetons par le staff"
  fine: "une amende pour triche"
  refund: "une mise rendue par une table qui a dû fermer"
  bank: "un transfert entre la banque de ta maison et toi"
  loss_refund: "le remboursement d'une manche perdue"
  restitution: "les gains d'une triche avérée, restitués"
  season: "le début d'une nouvelle saison"
  quick: "une partie rapide où tu tenais la banque contre {player}"
  wages: "le salaire de ton service"
  bought: "un achat de jetons"
  cashed_out: "un encaissement de jetons"
  called_off: "un transfert annulé par la caisse"
  held: "un transfert au montant retenu en attendant le staff"
  tournament: "ton résultat à un tournoi"
  buy_in_back: "l'entrée d'un tournoi, rendue"

next:
  start: "Essaie `bet {min}`, `tables` ou `help`."
  bet: "Commence par `bet AMOUNT`."
  hand: "Vois `hand`."
  hit_or_stay: "`hit` ou `stay`."
  decline: "Assure pour moins, ou `decline`."
  refill: "Renfloue-toi avec `refill`."
  borrow: "Demande un crédit : `borrow {amount}`."
  buy: "Prends des jetons avec `buy AMOUNT`."
  practice: "Renfloue-toi avec `practice {amount}`."
  ask: "Demande des jetons au staff."
  ask_or_practise: "Demande des jetons au staff, ou entraîne-toi : `host solo`"
  less: "Essaie ce montant, ou moins."
  when_funded: "Réessaie quand il y aura des jetons."
  elsewhere: "Réessaie plus tard, ou vois `tables`."
  banking: "Vois `help banking`."

role:
  banker: "qui tient la banque"
  host: "les hôtes"
  gm: "les MJ"
  dealer: "les croupiers"
  owner: "les propriétaires"
  staff: "le staff"

trouble:
  unanswered: "La réponse à ta dernière commande ne t'était pas parvenue : la suivante est ignorée. Attends-la, puis réessaie."
  lagged: "Tes cartes ne t'étaient pas parvenues : ce coup n'a pas été joué. Rejoue-le à leur arrivée."
  flood: "Trop de commandes à la fois. Le reste est ignoré. Attends les réponses."
  frozen: "Le casino ne peut pas sauvegarder : le jeu est gelé. Ta dernière commande n'a pas compté. Rien n'est perdu. Préviens le staff."
  frozen_until_mended: "Le casino ne peut pas sauvegarder : le jeu est gelé en attendant le staff. Ta dernière commande n'a pas compté."
  thawed: "Le casino peut de nouveau sauvegarder : le jeu reprend."
  failed: "Une erreur est survenue, rien n'a changé. Préviens le staff."
  unheard: "Commande ignorée : le chat n'affichait pas de nom de compte. Retire ton surnom, ou vois le staff."
  unheard_slash: "Sous un surnom, joue avec `help` et les autres commandes slash."
  no_slash: "Pas de commandes slash ici. Tape dans le chat, comme `help`."
  old_button: "Ce bouton a expiré. `hand` montre où tu en es."
  no_answer: "Le serveur n'a pas donné la réponse attendue. Rien n'a changé. Réessaie."
  table_broken: "<red>{table} a dû fermer, et toutes ses mises sont rendues.</red>"
  confirm: "<gray>{why}</gray>\n<yellow>As-tu tapé {typed} ?</yellow> {button} `confirm {code}`"
  needs_click: "Un surnom ou un relais pourrait passer pour toi dans le chat."
  emote_first: "Après une émote, seul un coup comme `hit` compte. Pour le reste, mets l'émote à la fin."

help:
  play: "<gold>Fais mieux que le croupier, sans dépasser 21.</gold>"
  line: "`{usage}` <gray>{about}</gray>"
  table: "<gold>Les tables, et les coups plus rares</gold>"
  money: "<gold>Tes jetons</gold>"
  social: "<gold>Parties entre amis</gold>"
  dealer: "<gold>Tenir une table</gold>"
  house: "<gold>Gérer une maison</gold>"
  banking: "<gold>Les jetons de la maison</gold>"
  staff: "<gold>Réservé au staff</gold>"
  more: "La suite avec `help TOPIC` : {topics}"
  topic: "{topic}"
  roleplay: "<gold>Jouer un personnage, si la table le permet</gold>"
  security: "<gold>Face aux suspects</gold>"
  next_page: "{button}"
  tournament: "<gold>Tournois</gold>"

about:
  bet: "s'asseoir et miser"
  again: "répéter ta dernière mise"
  hit: "prendre une carte"
  stay: "garder ta main"
  double: "mise double, une dernière carte"
  split: "jouer une paire en deux mains"
  surrender: "céder la main pour la moitié"
  insure: "parier sur un blackjack adverse"
  decline: "refuser l'assurance"
  seed: "mêler ton mot aux cartes vérifiables"
  proof: "vérifier les cartes d'une manche"
  pass: "ne joue rien"
  hand: "revoir la table"
  balance: "compter tes jetons"
  rules: "comment on joue ici"
  tables: "lister les tables"
  join: "une table, ou un joueur"
  cancel: "reprendre ta mise avant la donne"
  sit_out: "garder ta place quelques manches"
  leave: "céder ta place"
  help: "les commandes par sujet"
  watch: "suivre une table sans jouer"
  pay: "donner des jetons"
  tip: "remercier ton croupier"
  history: "tes dernières manches"
  stats: "ton bilan"
  round: "revoir une manche"
  roll: "jet public : un d10, ou 2d6+1…"
  top: "les plus riches, ou un palmarès"
  refill: "te renflouer, une fois par jour"
  borrow: "demander un crédit"
  losslimit: "limiter tes pertes du jour, ou {:off}"
  host_set: "changer tes règles ou tes mises"
  agree: "tenir la banque aux nouvelles règles"
  table_set: "changer règles ou mises"
  table_dealer: "nommer son croupier"
  exclude: "t'interdire de jeu ; irrévocable"
  host: "ouvrir une table"
  invite: "convier quelqu'un à ta table"
  practice: "fixer tes jetons d'essai"
  name: "nommer ton personnage"
  chat: "ce que les tables te disent"
  language: "choisir ta langue"
  sounds: "entendre les tables, ou non"
  shift: "tes chiffres jusqu'ici"
  shift_start: "prendre ton service"
  shift_end: "arrêter, et voir tes chiffres"
  deal: "clore les mises et distribuer"
  reveal: "jouer la main du croupier"
  pause: "suspendre le jeu pour une scène"
  resume: "continuer après une pause"
  nudge: "presser qui se fait attendre"
  skip: "finir le tour d'un joueur relancé"
  unseat: "prier un joueur de partir"
  limit: "fixer les mises"
  open: "ouvrir une table, ou toutes"
  close: "fermer une table, ou toutes"
  void: "rembourser la manche en cours"
  hire: "recruter un croupier"
  fire: "renvoyer un croupier"
  wage: "payer les croupiers à la manche"
  ban: "exclure un joueur"
  unban: "le réadmettre"
  bans: "qui est banni"
  dealers: "qui est embauché"
  place: "poser une table où tu es"
  build: "bâtir une table devant toi"
  unbuild: "enlever une table construite"
  unplace: "la rendre jouable partout"
  table_add: "ouvrir une autre table"
  table_remove: "retirer une table ajoutée"
  bank: "voir la banque"
  bank_add: "y mettre des jetons"
  bank_take: "en sortir des jetons"
  grant: "donner des jetons"
  take: "reprendre des jetons"
  credit: "fixer un crédit ; 0 y met fin"
  debts: "qui doit quoi"
  refund: "rendre la perte d'une manche"
  dispute: "contester une de tes manches"
  disputes: "les litiges en attente"
  dismiss: "rejeter un litige"
  books: "le résultat de la maison"
  set: "{:floor} ou limite du jour, ou {:off}"
  found: "donner une maison à un joueur"
  owner: "céder une maison"
  pay_on: "permettre aux joueurs de se payer"
  pay_off: "le leur interdire"
  reload: "relire config.yaml"
  odds: "qui a l'avantage"
  think: "te rappeler le meilleur coup"
  count: "compter les cartes"
  cheat: "oser, et risquer ta mise"
  distract: "faciliter la prochaine triche"
  accept: "entrer dans une combine"
  secrets: "des boutons privés pour tout ça"
  quick: "une soirée en trois étapes"
  wisdom: "garder ton calme en jeu rapide"
  charisma: "y jouer de ton charme"
  draw: "dernière main rapide, pour la moitié"
  press: "la même, pour le tout"
  sheet: "voir une fiche ; le staff la modifie"
  condition: "{:distracted}, {:intoxicated} ou {:none}"
  gm: "nommer un MJ, ou {:off}"
  check: "demander un test, ou COMPÉTENCE {:vs} NOM COMPÉTENCE"
  resign: "cesser d'être MJ"
  suspects: "qui est suspect, et pourquoi"
  swap: "changer de croupier"
  shuffle: "mélanger plus tôt"
  restrict: "limiter les mises d'un suspect"
  review: "regarder la vidéo"
  question: "prendre un suspect à part"
  refuse: "ne plus servir, pour un temps"
  pardon: "lever les soupçons"
  buy: "des jetons, en monnaie du serveur"
  cashout: "vendre des jetons, ou {:all}"
  pending: "les transferts incertains"
  resolve: "dire si l'argent est passé"
  cashier_open: "ouvrir la caisse"
  cashier_close: "fermer la caisse"
  confirm: "prouver qu'une commande vient de toi"
  gm_accept: "accepter d'être MJ d'une table"
  table_title: "lui donner un titre"
  page: "la suite d'une longue réponse"
  say: "parler comme le croupier"
  shift_cards: "donner toi-même chaque carte"
  tournament: "conditions ou classement"
  enter: "payer l'entrée"
  withdraw: "partir avant le début"
  tournament_open: "en annoncer un"
  tournament_start: "le lancer"
  tournament_cancel: "tout rendre"

name:
  set: "Aux tables, tu es désormais {name}."
  chat_brief: "Les tables te résument la manche en quelques lignes."
  chat_full: "Les tables t'annoncent chaque mise et chaque carte."
  chat_off: "Tu n'entends plus que ta table. Pour annuler : `chat brief`."
  languages: "Langue : {buttons}"
  language_set: "Ta langue : {name}. Pour en changer : `language`."
  language_default: "Ta langue est désormais celle du serveur."
  sounds_on: "Tu entendras les sons des tables, si le serveur les active."
  sounds_off: "Les tables sont muettes pour toi."
  starts_later: "Cinq comptes de ton adresse ont reçu leurs jetons de départ aujourd'hui. Les tiens arrivent demain."

pay:
  sent: "Tu verses {amount} à {player} ({account})."
  sent_plain: "Tu verses {amount} à {player}."
  received: "{player} te verse {amount}."
  received_from_character: "{player} ({account}) te paie {amount}."

credit:
  approved: "{player} a une ligne de crédit de {amount} avec {house}."
  borrowed: "<yellow>Tu empruntes {amount}, et dois {debt}.</yellow>"
  repaid: "<yellow>Tu rembourses {amount}. Tu dois {debt}.</yellow>"
  debt_line: "{player} doit {debt} à {house}."
  debts: "Dettes : {count}, pour un total de {total}."

refill:
  done: "Tu reçois {amount}, et as {chips} {chips|jeton|jetons}."
  not_offered: "Ce casino n'offre pas de recharge. {next}"
  used: "Tu as eu ta recharge du jour. Réessaie après 00:00 {zone}."
  not_needed: "Une recharge te remonte à {most}. Tu as {chips}, avec les jetons en jeu, dans ta banque ou cédés aujourd'hui. Réessaie quand tu auras moins."

borrow:
  asked: "Tu demandes à {house} un crédit de {amount}. Sans réponse, réessaie plus tard."
  request: "<yellow>{player} demande à {house} un crédit de {amount}, et doit {debt} en tout.</yellow> Pour l'accorder : `credit {account} {line} {name}`"
  has_credit: "Tu peux déjà emprunter {left} : tape `bet AMOUNT`."
  too_soon: "Tu viens de demander. Attends {seconds}s."
  not_here: "On ne fait crédit qu'aux tables d'une maison. Vois `tables`."
  nobody: "Personne ici ne peut accorder autant. Essaie moins, ou vois `tables`."

loss_limit:
  none: "Tu n'as pas de plafond de pertes. Fixes-en un avec `losslimit AMOUNT`."
  shown: "Après {limit} de pertes en un jour, tes mises sont refusées."
  loosens: "Ce plafond passe à {limit} dans {hours} {hours|heure|heures}."
  ends: "Ce plafond prend fin dans {hours} {hours|heure|heures}."
  reached: "Tu as atteint ton plafond de pertes du jour ({limit}). Remise à zéro à 00:00 {zone}. D'ici là, tu peux `watch`."

terms:
  changed: "<yellow>{player} change les règles de la table {table}.</yellow>"
  losing: "<yellow>Qui tient la banque à la table {table} perd à la longue : le jeu optimal donne aux joueurs {edge}% d'avantage.</yellow>"
  agree: "Pour tenir la banque avec ces règles : `agree`. Miser vaut accord. Sinon, `leave`."
  agreed: "{player} approuve les règles."
  not_agreed: "{player} va tenir la banque, et doit encore `agree` les nouvelles règles. Patiente."
  nothing_to_agree: "Aucun changement n'attend ton accord. Vois `rules`."
  dealer_named: "Dès la prochaine manche, {name} distribue à la table {table}."
  unchanged: "On joue déjà ainsi à la table {table}. Vois `rules {table}`."
  confirm: "Les joueurs auraient {edge}% d'avantage : la banque perdrait. Pour confirmer, répète la commande avec {word} à la fin."
  player_edge: "Les joueurs auraient {edge}% d'avantage, que la caisse changerait en vrai argent. Choisis d'autres règles, comme {:classic}."
  barred: "{table} ne prend pas de mises : ses règles favorisent les joueurs, et il y a une caisse. Demande au staff, ou vois `tables`."
  not_yours: "Seul l'hôte peut modifier cette table, ou son banquier si elle est fixe. Demande-lui, ou ouvre la tienne : `host`."
  only_on_opening: "L'option {option} se choisit à l'ouverture. Retire-la, ou ouvre une autre table : `host`."
  players_bank: "À une table entre amis, on ne change pas qui tient la banque. Retire cela, ou vois `tables`."
  one_seat: "Une banque tournante exige deux places, et {table} n'en a qu'une. Choisis-en une autre dans `tables`."
  needs_classic: "L'assurance exige les règles classiques. Ajoute {:classic}, ou retire-la."
  how_many_decks: "Dis combien de jeux, de 1 à 8, comme {:decks} 2."
  titled: "La table {name} s'appelle désormais {title}."
  bad_title: "Un titre a jusqu'à {most} lettres, chiffres, espaces et ' & , . - Essaies-en un autre."
  not_a_title: "On croirait une phrase du casino. Essaie un titre à majuscules, sans nombre ni \"tu\", comme Le Sanglier Doré."

standings:
  no_rounds: "Tu n'as encore joué aucune manche."
  round: "<gray>#{round} {table} :</gray> {results}"
  banked: "<gray>#{round} {table} :</gray> tu tenais la banque, {net}"
  stats: "Manches : {rounds}, gagnées : {won}, mises : {staked}.\nBilan {net}, record {best}, aujourd'hui contre la maison {today}."
  top: "{place}. {player} : {chips}"

leaders:
  profit: "<gold>Meilleur profit {span}</gold>"
  win: "<gold>Plus gros gain {span}</gold>"
  streak: "<gold>Plus longue série gagnante {span}</gold>"
  season: "de la saison"
  week: "de la semaine"
  today: "du jour"
  line: "{place}. {player} : {score}"
  rounds: "{count} {count|manche|manches}"
  nobody: "Personne pour l'instant."

books:
  title: "<gold>Bilan {span}, {house} :</gold> {result}"
  figures: "Jeu : {play}. Divers : {other}.\nSalaires : {wages}. Remboursé : {refunds}.\n<gray>Prêté : {lent}. Rendu : {repaid}.</gray>"
  table: "<gray>Table</gray> {name} : {net}"
  dealer: "<gray>Croupier</gray> {name} : {net}"
  other_table: "<gray>Autres tables :</gray> {net} {button}"
  other_dealer: "<gray>Autres croupiers :</gray> {net} {button}"
  by_table: "<gold>Tables {span}, {house}</gold>"
  by_dealer: "<gold>Croupiers {span}, {house}</gold>"
  line: "{name} : {net}<gray>, {rounds} {rounds|manche|manches}</gray>"
  rest: "Le reste"
  no_rounds: "La maison n'a tenu aucune banque sur la période."
  page: "{title} {button}"
  rounds_on: "{player}, manches du {day} :"
  rounds_until: "{player}, manches jusqu'au {day} :"
  split: "séparée en {count} mains, {net}."
  insured: "avec assurance, {net}."
  none_that_day: "Aucune manche de {player} le {day}. Essaie un autre jour."
  not_a_day: "\"{typed}\" n'est pas un jour. Mets {:today}, {:yesterday} ou une date comme 2027-01-31."
  not_in_history: "La manche {round} n'est pas dans cet historique. Recommence avec `history`."

dispute:
  taken: "Ton litige sur la manche {round} attend une réponse. Tu la recevras même si tu te déconnectes."
  alert: "<yellow>{player} conteste la manche {round} ({house}) : {reason} Vois `disputes`</yellow>"
  waiting: "<yellow>Des litiges attendent une réponse. Vois `disputes`.</yellow>"
  line: "<gray>#{round} {table} :</gray> {player}, {net} {buttons}\n{reason}"
  more: "<gray>D'autres attendent.</gray> {button}"
  none: "Aucun litige en attente."
  none_of_theirs: "Tu n'as aucun litige de {player} à traiter. Vois `disputes`."
  not_open: "{player} n'a pas de litige ouvert sur la manche {round}. Vois `disputes`."
  one_at_a_time: "Ton litige sur la manche {round} est encore ouvert. Attends la réponse, ou vois le staff."
  answered: "Ton litige sur la manche {round} est déjà tranché. Pour aller plus loin, vois le staff."
  closed: "Tu rejettes le litige de {player} sur la manche {round}."
  upheld: "Ton litige sur la manche {round} est accepté, et ta perte remboursée."
  dismissed: "Ton litige sur la manche {round} est rejeté."
  dismissed_because: "Ton litige sur la manche {round} est rejeté : {reason}"
  enough: "Tu as atteint la limite de réclamations du jour ({most}). Réessaie demain ou demande au staff."

lookup:
  balance: "{player} a {chips} {chips|jeton|jetons}, dont {held} en jeu."
  credit: "Ligne de crédit : {line}. Dette : {debt}."
  history: "{player}, dernières manches. Pour le détail : `round NUMBER`"
  no_rounds: "{player} n'a aucune manche à montrer."
  banked: "<gray>#{round} {table} :</gray> à la banque, {net}"
  stats: "{player}, à toutes les tables :"
  stats_at: "{player} avec {house}, sur {rounds} {rounds|manche récente|manches récentes}, toutes tables confondues :"
  bans: "Bannis par {house} ({count}) : {players}"
  hired_by: "Croupiers pour {house} ({count}) : {players}"
  no_bans: "Personne n'est banni."
  no_dealers: "Personne n'est embauché."
  not_your_guest: "{player} n'a jamais eu affaire à ta maison. Vois le staff."

record:
  title: "<gold>Manche {round}, table {table}, finie le {day} à {time} {zone}</gold>"
  practice: "<gray>Elle s'est jouée en jetons d'essai.</gray>"
  partial: "<gray>Ses coups n'ont pas tous été conservés.</gray>"
  no_moves: "<gray>Elle date d'avant la conservation des coups.</gray>"
  line: "<gray>{time}</gray> {what} <gray>{how}</gray>"
  bet: "{player} mise {amount}"
  cancel: "{player} récupère sa mise de {amount}"
  cards: "{player} reçoit {cards}"
  check: "{player} fait un test ({purpose}) : {total} vs DD {dc} {verdict}"
  cheat: "{player} parvient en douce à {doing}{effect}"
  caught: "{player} se fait prendre à {doing}"
  switched: " : {old} devient {new}"
  moved: " : {amount} sur la mise"
  glimpse: "La sécurité remarque {player} : {sign}"
  result: "{player}, mise de {stake}{hand} : {result}"
  holding: " sur {cards}"
  voided: "{by} l'a invalidée : {reason}"
  proven: "{player} a triché, preuve à l'appui, et a dû rendre {amount}."
  refund: "{by} a remboursé {amount} à {player} : {reason}"
  refunded: "{by} rembourse à {player} sa perte de {amount} à la manche {round} : {reason}"
  returned: "<yellow>{player} rend {amount}, fruit de sa triche à la manche {round}.</yellow>"
  returned_owing: "<yellow>{player} doit rendre {amount}, fruit de sa triche à la manche {round}, et en doit encore {owed}.</yellow>"
  repaid: "{player} te rend {amount} sur ses gains de triche."
  no_such_round: "Il n'y a pas de manche {round}. Vois `history`."
  not_over: "La manche {round} n'est pas finie. Vois `hand`."
  not_yours: "Tu n'as pas joué la manche {round}. Vois `history`, ou demande au staff."
  was_practice: "La manche {round} s'est jouée en jetons d'essai. Vois `round {round}`."
  past_season: "La manche {round} date d'une saison passée, dont les jetons ont disparu. Vois `round {round}`."
  already_refunded: "{player} a déjà eu ce remboursement. Vois `round {round}`."
  no_loss: "{player} n'a rien perdu à la manche {round}. Vois `round {round}`."
  nothing_noticed: "Tu n'as rien remarqué chez {player}. Réessaie si cela change."

did:
  hit: "{player} tire"
  stay: "{player} reste"
  double: "{player} double"
  split: "{player} sépare"
  surrender: "{player} abandonne"
  insure: "{player} s'assure pour {amount}"
  decline: "{player} refuse l'assurance"
  draw: "{player} joue une dernière main pour la moitié"
  press: "{player} joue son va-tout sur une dernière main"

how:
  typed: "(tapé)"
  click: "(cliqué)"
  timeout: "(temps écoulé)"
  left: "(a quitté la table)"
  dealer: "(décision du croupier)"

dice:
  one: "{player} lance {dice} : <yellow>{total}</yellow>"
  several: "{player} lance {dice} : <yellow>{total}</yellow> <gray>({rolled})</gray>"
  not_dice: "« {typed} » ne va pas. Essaie `roll 2d6+1` : jusqu'à {dice} {dice|dé|dés} de 2 à {sides} faces, plus ou moins {bonus} au maximum."
  too_soon: "Laisse reposer les dés. Réessaie dans {seconds}s."
  no_position: "Ce serveur ne peut pas dire qui est près de toi. Va `join` ou `watch` une table, et lance là-bas."

social:
  opened: "Ta table est ouverte. Pour tes amis : `join {table}`."
  invitation: "{host} t'invite à jouer : `join {table}`"
  invited: "Invitation envoyée à {player}."
  new_host: "{player} est désormais l'hôte."
  restacked: "{player} a désormais {amount} {amount|jeton|jetons} d'essai."

tournament:
  terms: "<gold>Tournoi, table {table} !</gold> Entrée : {amount} {amount|jeton|jetons}.{added}\n{hands} {hands|main|mains} contre le croupier, {points} {points|point|points} chacun. Vois `rules {table}`.\n{split}\nInscrits : {count}. {button}"
  added: " La maison ajoute {amount}."
  split: "<gray>Prix : {first}, {second} et {third} % de la cagnotte, ou tout au premier à moins de {least}.</gray>"
  opened: "Une fois tous inscrits : `tournament start`"
  entered: "Inscription faite. En dépôt : {amount} {amount|jeton|jetons}. Inscrits : {count}. {button}"
  new_entrant: "<gray>{player} s'inscrit. Inscrits : {count}.</gray>"
  withdrawn: "Tu te retires, et récupères {amount} {amount|jeton|jetons}."
  dropped: "Tu es hors du tournoi, et ton entrée t'est rendue. {why}"
  begins: "<gold>Le tournoi commence !</gold> Inscrits : {count}. Cagnotte : {amount} {amount|jeton|jetons}."
  final_begins: "<gold>La finale commence.</gold> `watch {table}`"
  seated: "Tu joues table {table} : {hands} {hands|main|mains}, {points} {points|point|points}, mises {min} à {max}. {goal}"
  goal_final: "Le plus gros tapis gagne."
  goal_heat: "Places pour le tour suivant : {places}."
  finish_first: "Ta place table {table} est prête, et mise le minimum tant que tu joues ici."
  bye: "Tu passes ce tour sans jouer."
  your_bet: "<green>À toi de miser.</green> Tapis : {points}. Temps : {seconds} s."
  bets: "<gray>Mises :</gray> {first}"
  bet_kept: "Ta mise de {amount} sera posée à ton tour."
  bet_stands: "En tournoi, ta mise de {amount} est ferme. Attends les cartes."
  played_for: "<yellow>Jusqu'à ton retour, ta place mise {min} et reste.</yellow> {button}"
  stack: "Au tournoi, tu as {points} {points|point|points}."
  standings: "<gold>{table} {played}/{hands} :</gold> {leader}"
  last_hand: "<gold>Dernière main !</gold>"
  extra_hand: "<gold>Égalité !</gold> Main de barrage {number} sur {most} au plus : {players}"
  knocked_out: "{player} ne peut plus miser le minimum, et sort."
  barred: "{player} ne peut plus jouer, et sort."
  through: "<gold>Au tour suivant :</gold> {players}"
  through_by_lot: "<gold>Le sort départage. Au tour suivant :</gold> {players}"
  wait_for_others: "Tu auras ta place quand les autres auront fini. En attendant : `watch {table}`"
  champion: "<gold>{players} remporte le tournoi, et {amount} {amount|jeton|jetons} !</gold>"
  champions: "<gold>Le titre est partagé : {players} !</gold>"
  result: "Ta place : {place} sur {count}. Au total : {net} ({chips} {chips|jeton|jetons})"
  running: "<gold>En lice : {left} sur {count}.</gold> Cagnotte : {amount}."
  last_won: "Le dernier a payé : {winners}"
  cancelled: "<yellow>Le tournoi est annulé.</yellow>"
  returned: "Ton entrée t'est rendue : {amount} {amount|jeton|jetons}."
  listed: "`watch {table}` tournoi, {seated}/{seats} places"
  rules: "Points de tournoi. On mise tour à tour."
  record: "<gray>Elle s'est jouée en points, au tournoi {number}.</gray>"
  titles: "<gold>Champions de la saison</gold>"
  title_count: "{count} {count|titre|titres}"
  broken: "<red>Le tournoi {number} est en panne : annulé et remboursé. Vois le journal du démon.</red>"
  owner_cancelled: "<yellow>{player}, propriétaire, a annulé le tournoi {number} en cours de jeu.</yellow>"
  none: "Aucun tournoi n'est ouvert ici. Le staff ou un propriétaire peut en ouvrir un."
  which: "Plusieurs serveurs en ont un. Ajoute sa table : {names}."
  pay_is_off: "Le staff a désactivé les paiements : un tournoi ne peut avoir ni droit d'entrée ni prix d'un propriétaire."
  one_at_a_time: "Ce serveur a déjà un tournoi, table {table}. Vois `tournament`."
  bad_table: "{table} ne convient pas. Choisis dans `tables` une table de maison, à deux places ou plus."
  prize_too_big: "Le plancher ou la limite de pertes de la maison permet un prix de {most}. Essaie cela, ou moins."
  full: "Le tournoi est complet, à {most}. Tu peux regarder : `watch`"
  short: "L'entrée est de {amount}, et tu as {chips} {chips|jeton|jetons}. Réessaie quand tu auras assez."
  name_buy_in: "L'entrée est maintenant de {amount} {amount|jeton|jetons}. Pour la payer : `enter {amount}`"
  already_in: "Ton inscription est déjà faite. Vois `tournament`."
  not_in: "Tu n'es dans aucun tournoi. Vois `tournament`."
  has_begun: "Le tournoi a déjà commencé. Vois `tournament`."
  too_few: "Il en faut deux qui puissent jouer, et il y en a {count}. Attends, ou `tournament cancel`."
  not_your_table: "{table} est une table de tournoi, où tu n'as pas de place. Essaie `watch {table}`."
  every_hand: "En tournoi, chaque place joue chaque main. Pour t'absenter : `leave`."
  yet_to_bet: "{player} n'a pas encore misé. Attends."
  contending: "Tu joues ce tournoi, et ne peux donc pas le diriger. Vois le staff."
  terms_fixed: "{table} est une table de tournoi, qu'on ne change pas. Attends, ou `tournament cancel`."
  was_points: "La manche {round} s'est jouée en points de tournoi. Vois le staff."
  no_top_up: "Un tapis de tournoi ne se recharge pas. Vois `tournament`."
  bet_warning: "<yellow>Dans {seconds} s, tu mises {min}.</yellow>"

fair:
  opened: "<gray>Nouvel engagement {commitment}. `seed WORD`</gray>"
  shown: "<gray>Engagement {commitment}. Ajoute : `seed WORD`</gray>"
  next: "<gray>Les manches suivantes ont un autre engagement : {commitment}</gray>"
  aside: "{commitment}"
  new_book: "Nouvel engagement"
  seeded: "<gray>{player} ajoute le mot {word}.</gray>"
  proof: "Preuve de la manche {round} : {proof}"
  check: "Vérifier"
  page: "Page"
  copy: "Copier"
  copy_part: "Copier {part}/{parts}"
  no_rounds: "Aucune de tes dernières manches n'était à une table vérifiable. Pour une autre : `proof ROUND`."
  unproved: "La manche {round} n'était pas à une table vérifiable : pas de preuve."
  not_finished: "Aucune manche {round} n'est finie. La preuve vient à la fin."
  not_yours: "La manche {round} s'est jouée à une autre table, sans toi."
  not_here: "Cette table ne prend pas de mots. Essaie `host fair`."
  not_a_word: "Un mot a de 1 à {most} chiffres ou lettres de A à Z, sans accent."
  between_rounds: "Donne ton mot à la fin de cette manche."
  one_word: "Tu as déjà donné ton mot pour cette manche."
  not_with: "Une table vérifiable exclut l'option {part}."

shift:
  started: "Ton service à la table {table} commence."
  queued: "Tu es en service à la table {table}. On te dira quand ce sera ton tour."
  takes_over: "{dealer} prend les cartes."
  leaves: "{away} pose les cartes."
  stands_in: "{away} n'est pas là : {dealer} finit la manche."
  cue_deal: "Les mises arrivent. Quand tu veux : {button}"
  cue_reveal: "Les joueurs ont fini. Quand tu veux : {button}"
  tipped: "{player} laisse {amount} de pourboire à {dealer}."
  so_far: "Jusqu'ici à la table {table}. Manches : {rounds}, mises : {turnover}.\nMaison : {net}. Pourboires : {tips}. Salaire : {wages}."
  summary: "Service fini à la table {table}. Manches : {rounds}, mises : {turnover}.\nMaison : {net}. Pourboires : {tips}. Salaire : {wages}."
  cue_card: "Quand tu veux servir {player} : {button}"
  by_hand: "Après la donne, chaque carte attend ton clic. Pour arrêter : `shift cards off`."
  not_by_hand: "Les joueurs reçoivent leurs cartes dès qu'ils les demandent."

managed:
  own_house: "la maison"
  casino: "Le casino"
  off: "sans limite"
  limit: "Dès la prochaine manche, on mise de {min} à {max}, table {table}."
  wage: "Les croupiers gagnent {amount} par manche à la table {table}."
  placed: "{table} est en {place}, avec une portée de {radius} {radius|bloc|blocs}."
  built: "La table {table} est construite devant toi. Tu es à la place du croupier."
  unbuilt: "La table {table} est démontée, et se joue dans le chat au même endroit."
  unplaced: "{table} se joue de n'importe où."
  opened: "{what} ouvre."
  closed: "{what} ferme. Toute manche en cours ira à son terme."
  set: "{key} est désormais : {value}."
  pay_on: "Les joueurs peuvent se payer entre eux."
  pay_off: "Les joueurs ne peuvent pas se payer entre eux."
  voided: "<yellow>{player} invalide la manche : {reason}</yellow>"
  owner: "{player} possède désormais {house}, à financer avec `bank add AMOUNT`."
  table_added: "La table {table} est ouverte, mises de {min} à {max}."

bank:
  shown: "Banque ({house}) : {bank}, aujourd'hui {today}.\n<gray>En jeu : {held}. Prêts : {lent}.</gray>"
  granted: "{by} donne {amount} {amount|jeton|jetons} à {player}."
  taken: "{by} prend {amount} {amount|jeton|jetons} à {player}."
  reason: "<gray>Motif : {reason}</gray>"

personnel:
  hired: "{player} distribue désormais pour {house}."
  how_to_deal: "Commence par `shift start`. Vois `help dealer`."
  fired: "{player} ne distribue plus pour {house}."
  banned: "{player} se fait bannir par {house}. {reason}"
  unbanned: "{player} voit son bannissement levé par {house}."
  excluded: "Toutes les tables te sont interdites. Jours : {days}. Personne ne peut l'annuler."

halt:
  floor: "sa banque est à son plancher"
  daily_loss: "sa limite de pertes du jour est atteinte"
  empty: "sa banque ne peut couvrir aucune mise"

alert:
  halted: "<red>Mises suspendues pour {house} : {why}. Banque : {bank}.</red>"
  voided: "<yellow>{player}, propriétaire, a invalidé la manche {round} : {reason}</yellow>"
  losing: "<yellow>La maison perd de l'argent à {tables} : les bons joueurs ont {edge}% d'avantage. Lance companion odds pour y remédier.</yellow>"
  suspect: "<yellow>{player} voit ses mises restreintes par {house}, pour : {evidence}</yellow>"
  pending: "<red>Staff requis : {transfer} Vois `pending`.</red>"
  free_chips: "<yellow>Dons de jetons déjà faits : {total}. Les joueurs n'encaissent que ce qu'ils ont acheté, sauf si tu les reprends avec `take` ou actives cashier.allow_free_chips.</yellow>"
  cashier_closed: "<yellow>La caisse est fermée jusqu'à ce que le staff tape `cashier open`.</yellow>"
  frozen_full: "<red>Jeu gelé : le disque est plein ({error}). Libère de l'espace, et il reprendra.</red>"
  frozen_locked: "<red>Jeu gelé : un autre programme verrouille le registre ({error}). Ferme-le, et le jeu reprendra.</red>"
  frozen_disk: "<red>Jeu gelé : impossible d'écrire dans le registre ({error}). Vérifie le disque et les droits ; le jeu reprendra.</red>"
  frozen_damaged: "<red>Jeu gelé : le registre est endommagé ({error}). Arrête le démon, lance companion audit, et restaure une sauvegarde.</red>"
  frozen_inconsistent: "<red>Jeu gelé : le registre se contredit ({error}). Arrête le démon et lance companion audit.</red>"
  frozen_lost: "<red>Jeu gelé : {error}. Arrête le démon. Son journal dit ce qui a été sauvé, et comment le restaurer.</red>"
  out_of_reach: "<red>Le jeu est arrêté sur {server}, injoignable depuis une minute. Vois le journal du démon.</red>"
  in_reach: "<green>Le jeu reprend : {server} est de nouveau joignable.</green>"
  lone_server: "le serveur Minecraft"
  backup_failed: "<red>La sauvegarde du jour a échoué. Nouvel essai dans une heure. {why}</red>"
  table_broken: "<red>La table {table} a planté : elle est remboursée et fermée. Vois le journal du démon, puis `open {table}`.</red>"
  feature_off: "<red>{feature} : hors service sur {server}. {why}</red>"
  one_sided: "<red>Le monde et le registre divergent, la caisse est fermée. Transferts dans le registre seul : {lost}. Dans le monde seul : {found}. Voir `pending`.</red>"
  uncounted: "<red>Le monde et le registre diffèrent par des transferts impossibles à lister. Restaure celui qui est périmé, ou accepte avec `cashier open`.</red>"
  unsettled: "La caisse reste fermée tant que les transferts connus du seul monde ou du seul registre ne sont pas réglés. Voir `pending`."
  rate_changed: "<yellow>Le taux de la caisse est passé de {old} à {new}, ce qui réévalue chaque jeton. Elle est fermée jusqu'à ce que tu le rétablisses ou l'acceptes avec `cashier open`.</yellow>"
  cashier_nowhere: "<yellow>Sur un réseau, la caisse ne marche que sur les serveurs de cashier.servers, et il n'y en a aucun.</yellow>"
  unheard: "<yellow>Une commande de {shown} a été ignorée : le chat ne montrait aucun compte. Vois le journal du démon.</yellow>"

reload:
  done: "Config actualisée. Les nouvelles règles valent dès la prochaine manche de chaque table."
  failed: "<red>L'ancienne config reste en vigueur. {why}</red>"
  needs_restart: "Changer de dossier ou de liste de serveurs exige un redémarrage."

odds:
  players: "À la table {table}, le jeu optimal donne aux joueurs {edge}% d'avantage."
  banker: "À la table {table}, la banque a {edge}% d'avantage sur le jeu optimal."

skill:
  intelligence: "Intelligence"
  wisdom: "Sagesse"
  charisma: "Charisme"
  dexterity: "Dextérité"
  deception: "Tromperie"
  perception: "Perception"
  insight: "Intuition"
  sleight: "Escamotage"
  tools: "(outils)"

trait:
  gambler: "Pro du jeu."
  device: "A un appareil."
  contact: "A un contact dans la maison."
  distracted: "A la tête ailleurs."
  intoxicated: "Ivre."

sheet:
  shown: "{player} : {entries}"
  blank: "{player} a +0 partout."
  modifier: "{skill} {modifier}."
  for_scene: "<gray>Cela dure tant que ce maître du jeu reste.</gray>"
  for_checks: "<gray>Cela dure tant que ce maître du jeu reste, et ne compte ni pour tricher, ni pour compter, ni en jeu rapide.</gray>"

check:
  rolled: "{player}, {skill} : {dice} {modifier} = {total} vs DD {dc} {verdict}"
  for_gm: "<gray>({purpose})</gray> {player}, {skill} : {dice} {modifier} = {total} vs DD {dc} {verdict}"
  one_die: "{die}"
  two_dice: "{die} <gray>(parmi {dice})</gray>"
  success: "<green>✔</green>"
  failure: "<red>✘</red>"
  rival: "{player}, {skill} : {dice} {modifier} = {total}"
  contest_won: "{player} l'emporte sur {other}."

think:
  recalled:
    - "Le conseil de {dealer} te revient : « <green>{move}</green>. {because} »"
    - "{dealer} te l'a dit un jour : « <green>{move}</green>. {because} »"
  blank:
    - "Tu as un trou de mémoire."
    - "Tu l'as su un jour, mais ça ne revient pas."
  insurance: "L'assurance protège une main, mais profite à la maison à la longue."
  worse_rule: "<yellow>Ton œil exercé remarque : {rule}</yellow>"

worse:
  cards: "on joue avec {value}."
  decks: "{decks} {decks|jeu|jeux}"
  aces: "les as sont moins favorables que d'habitude."
  dealer_stands_on: "le croupier reste à {value}."
  dealer_hits_soft: "le croupier tire sur les mains souples."
  dealer_21_wins: "le 21 du croupier bat tout."
  dealer_peeks: "le croupier ne vérifie pas s'il a blackjack."
  ties: "l'égalité perd."
  double: "on ne double pas."
  split: "on ne sépare pas."
  split_hands: "on ne sépare que jusqu'à {value} {value|main|mains}."
  double_after_split: "doubler après séparation est limité."
  two_card_21_after_split: "21 après séparation paie moins."
  surrender: "il n'y a pas d'abandon."
  insurance: "il n'y a pas d'assurance."
  charlie_cards: "le Charlie est plus dur à obtenir, ou absent."
  twenty_one: "21 ne paie que {value}."
  two_card_21: "21 en 2 cartes ne paie que {value}."
  charlie: "le Charlie ne paie que {value}."

count:
  lost:
    - "Les chiffres t'échappent. Tu as perdu le compte."
    - "Un verre tinte, et tu perds le compte."
  favourable: "D'après ton compte, le sabot est <green>favorable</green>."
  neutral: "D'après ton compte, le sabot est <yellow>neutre</yellow>."
  unfavourable: "D'après ton compte, le sabot est <red>défavorable</red>."
  raise: "D'après ton compte, il faut miser plus."
  hold: "D'après ton compte, mieux vaut ne pas miser plus."
  edge: "Compter t'aiguise l'esprit : avantage au prochain `think`."
  pro: "Tu as trouvé ton rythme : +2 à tes trois prochains tests."

# Each of these follows "à".
method:
  mark: "marquer les cartes"
  collude: "comploter avec le croupier"
  device: "utiliser un appareil"
  switch: "échanger une carte"
  shuffle: "truquer le mélange"
  team: "faire signe à des complices"
  chips: "déplacer des jetons"
  peek: "épier la carte cachée"
  shuffler: "trafiquer le mélangeur"

cheat:
  next_is_low: "Les marques annoncent une carte basse : 2 à 6."
  next_is_middle: "Les marques annoncent une carte moyenne : 7 à 9."
  next_is_high: "Les marques annoncent une carte haute : dix ou as."
  next_cards: "À venir : {cards}"
  hidden_card: "La carte cachée est {card}."
  stacked: "{player} aura un as ou un dix en première carte."
  switched: "{card} file dans ta manche. Ta main : {hand}"
  added: "Tu glisses {amount} de plus sur ta mise."
  taken_back: "Tu escamotes {amount} de ta mise."
  asked: "Tu fais signe à {partners}, et attends une réponse."
  offer_collude: "{player} te demande tout bas d'indiquer la carte cachée. {button}"
  offer_team: "{player} te demande tout bas de l'aider à suivre le sabot. {button}"
  agreed: "{player} est dans le coup."
  pact_stands: "{why} Le moment venu : `cheat {method}`"
  distracted:
    - "{player} renverse un verre, et {dealer} tourne la tête."
    - "{player} se lance dans un long récit, et {dealer} tend l'oreille."
  undistracted:
    - "{player} fait un esclandre. {dealer} ne lève pas les yeux."
    - "{player} montre la porte. {dealer} garde les yeux sur le tapis."
  caught:
    - "<red>{dealer} saisit un poignet : {player} se fait prendre à {doing} !</red>"
    - "<red>« J'ai tout vu », dit {dealer}. {player} se fait prendre à {doing} !</red>"
    - "<red>La table se tait. {player} se fait prendre à {doing} !</red>"
  hand_forfeit: "{player} se voit confisquer sa mise."
  fined: "{player} paie une amende de {amount}."
  proven: "<red>La nouvelle fait le tour de la table : on a bien vu {player} {doing}.</red>"

need:
  shoe: "Il faut un sabot, et cette table joue aux dés. Vois `tables`."
  device: "Il faut un appareil, que le staff peut donner à ton personnage. Demande-lui, ou vois `help roleplay`."
  contact: "Il faut un contact en service dans la maison. Demande au staff, ou vois `help roleplay`."
  insider: "Il faut un croupier humain qui accepte, ou un contact en service. Vois `help roleplay`."
  the_deck: "Seul le croupier le peut, ou quelqu'un dont le contact est en service. Vois `help roleplay`."
  partners: "Nomme de 1 à {most} {most|complice|complices} en ligne : `cheat team NAME`"

moment:
  own_turn: "Ce n'est possible qu'à ton tour. Attends-le."
  between_rounds: "Ce n'est possible qu'entre deux manches. Attends la fin de celle-ci."
  cards_out: "Il faut une main en jeu, et la carte du croupier encore cachée. Essaie après la donne."
  before_paying: "Ce n'est possible que juste avant le paiement de ta main. Attends qu'on compte les jetons."

sign:
  spread: "des mises qui ne montent qu'avec le compte"
  winning: "des gains bien trop improbables"
  signals: "des signes entre complices"
  handling: "une manipulation de cartes ou de jetons"
  distracting: "des diversions face au croupier"
  lingering: "une très longue présence"
  electronics: "de l'électronique cachée"
  employee: "une entente avec un employé"

suspicion:
  remark:
    - "{dealer} te dévisage. « Belle soirée pour toi, dis donc. »"
    - "{dealer} murmure : « Les mains en vue, s'il te plaît. »"
    - "{dealer} te regarde, puis fixe quelqu'un près de la porte."
  restricted: "<yellow>{dealer} : « Pour toi, pas plus de {max} par main, pour l'instant. »</yellow>"
  proven: "s'est fait prendre à {doing}"
  piece: "{what} <gray>({table} #{round})</gray>."
  line: "{player}, suspicion {heat} : {evidence}"
  nobody: "Personne n'est soupçonné."

response:
  grounds: "C'est fait. Indices contre {player} : {evidence}"
  dealer_changed: "{away} cède sa place, et {dealer} prend les cartes."
  will_shuffle: "Le sabot sera mélangé après cette manche."
  footage_cheating: "La vidéo le prouve : {evidence}"
  footage_no_cheating: "La vidéo ne montre aucune triche : {evidence}"
  footage_unclear: "La vidéo n'est pas claire : {evidence}"
  questioned: "{dealer} te prend à part, et t'interroge sur ceci : {evidence}"
  believed: "{player} a une version qui tient debout."
  doubted: "{player} s'emmêle dans ses explications."
  refused: "<yellow>{dealer} refuse de te servir. Minutes : {minutes}. Motif : {evidence}</yellow>"
  pardoned: "{player} est hors de cause, et toute restriction est levée."

quick:
  opening: "Tu t'installes pour la soirée avec {amount}. Premières mains :"
  pressure: "La pression monte. Comment réagis-tu ? {buttons}"
  level: "Une étape partout. Dernière main pour la moitié, ou pour le tout ({amount}) ? {buttons}"
  final: "Toi : {cards} {total}. {dealer} : {dealer_cards} {dealer_total}."
  settled: "La soirée s'achève : {net} ({chips} {chips|jeton|jetons})"
  overheard: "<gray>{player} passe la soirée à jouer : {net}</gray>"

scene:
  parts: "<gray>RP à cette table : {parts}. Vois `help roleplay`.</gray>"
  menu_think: "Réfléchir : {buttons}"
  menu_count: "Compter : {buttons}"
  menu_cheat: "Tricher : {buttons}"
  counting_out:
    - "<gray>{dealer} compte les jetons…</gray>"
    - "<gray>{dealer} examine les mains…</gray>"
    - "<gray>{dealer} tend la main vers les jetons…</gray>"
  overheard: "<gray>Tout le monde a pu le lire. Le bouton […] est privé.</gray>"
  gm: "{player} est MJ à cette table."
  no_gm: "Cette table n'a plus de MJ."
  gm_cannot_bet: "Le MJ ne peut pas jouer à cette table. D'abord `resign`."
  players_only: "Ce n'est pas pour qui tient la table. Vois `help roleplay`."
  part_off: "Cette table n'a pas l'option {part}. Cherches-en une autre dans `tables`."
  part_not_allowed: "Le staff interdit l'option {part} aux tables des joueurs. Retire-la."
  already_tried: "Tu as déjà tenté ta chance. Attends la prochaine occasion."
  no_choice: "Il n'y a aucun choix à faire. Vois `hand`."
  dice: "Il faut un sabot : les dés n'ont pas de mémoire. Vois `tables`."
  fresh_shoe: "Le sabot est neuf : rien à compter. Attends quelques cartes."
  seen_too_little: "Tu as vu {seen}% des cartes sorties, et il faut {needed}%. Attends d'en voir plus, ou le mélange."
  gamblers_only: "C'est réservé aux Pros du jeu. Essaie `count read`."
  watched: "{player} est sous surveillance, et ne peut rien tenter. Attends un peu."
  no_offer: "{player} ne t'a rien demandé. Attends sa proposition."
  name_a_seat: "Nomme un joueur assis qui recevra des cartes : `cheat shuffle NAME`"
  no_such_card: "Tu n'as pas cette carte. Choisis-en une dans `hand`."
  stake_cannot_grow: "Les limites, ou les jetons disponibles, empêchent de grossir cette mise. Essaie sur une autre main."
  nothing_to_move: "Rien à gagner sur cette main. Essaie sur une autre."
  cannot_pay_fine: "Te faire prendre coûterait {fine} de plus que ta mise, et tu ne pourrais pas payer. Reviens avec plus de jetons."
  nobody_to_cheat: "Personne à plumer ici. Attends que quelqu'un s'assoie."
  outranked: "Cela vient de plus haut : seule cette personne peut l'assouplir. Demande-lui."
  no_evidence: "Tu n'as aucun indice pour agir. Vois `suspects`."
  nothing_new: "Il n'y a pas de nouvel indice. Vois `suspects`."
  house_tables_only: "C'est réservé aux tables d'une maison. Vois `help security`."
  hand_first: "Finis d'abord ta partie en cours. Vois `hand`."
  quick_first: "Finis d'abord ton jeu rapide. Vois `hand`."
  quick_cooldown: "Tu as eu ta soirée rapide. Heures avant la prochaine : {hours}. D'ici là, `bet AMOUNT`."
  quick_range: "Le jeu rapide va de {min} à {max}. Essaie `quick {min}`."
  not_that_stage: "Tu n'as aucun jeu rapide à cette étape. Vois `help roleplay`."
  gm_offer: "{host} te propose d'être MJ à {table} : `gm accept {table}`"
  gm_asked: "{player} a reçu la proposition d'être MJ."
  gm_not_asked: "Personne ne t'a proposé d'être MJ à {table}. Demande à son hôte."
  gm_elsewhere: "{player} mène une autre scène. Demande-lui de `resign`."
  menu_about: "<gray>{about}</gray>"
  spoken: "{dealer} : {words}"
  spoken_by: "Dit par le maître du jeu, {player}"
  own_rival: "Personne ne lance contre soi-même. Nomme quelqu'un d'autre."
  modifier_bound: "Un maître du jeu peut mettre de -{most} à +{most}. Pour plus, demande au staff."
  trait_bound: "Seul le staff peut changer ceci : {trait} Demande-lui."
  no_secrets: "Rien à tenter pour l'instant. Reviens à ton tour."

cashier:
  name: "La caisse"
  items: "× {item}"
  server_money: "en monnaie du serveur"
  creditor: "la caisse"
  none: "Ce casino n'a pas de caisse. Demande au staff de donner ou de reprendre des jetons."
  closed: "La caisse est fermée. Réessaie plus tard, ou vois le staff."
  player_edge: "La caisse est fermée tant qu'une table de la maison favorise les joueurs. Vois le staff, qui peut définir cashier.allow_player_edge."
  elsewhere: "La caisse n'est que sur {servers}. Vas-y."
  busy: "Ton transfert précédent doit d'abord être réglé. Attends, et si ça dure, vois le staff."
  in_lots: "Les jetons s'échangent par lots de {lot}. Donne un multiple."
  too_much: "Un transfert est limité à {most} {most|jeton|jetons}. Essaie ce montant, ou moins."
  daily_limit: "Ta limite du jour te laisse {most} {most|jeton|jetons}. Remise à zéro à 00:00 {zone}."
  bought: "Tu achètes {amount} {amount|jeton|jetons} pour {money} {currency} ({chips} {chips|jeton|jetons})."
  bought_part: "La caisse n'a pu prendre que {money} {currency} : tu reçois {amount} {amount|jeton|jetons} ({chips} {chips|jeton|jetons})."
  cashed_out: "Tu encaisses {amount} {amount|jeton|jetons} pour {money} {currency} ({chips} {chips|jeton|jetons})."
  failed_too_little: "Tu n'as pas assez d'argent. Rien n'a été pris. Essaie moins de jetons."
  failed_too_rich: "Le serveur ne peut pas compter autant d'argent. Tu gardes tes jetons. Essaie moins."
  failed_offline: "Tu n'étais pas en ligne pour le transfert. Rien n'a bougé. Réessaie."
  failed_no_currency: "Le serveur ne connaît pas la monnaie de la caisse. Rien n'a bougé. Préviens le staff."
  failed_no_balance: "La caisse ne peut pas lire ton solde, et reste fermée. Rien n'a bougé. Préviens le staff."
  failed_unreadable: "La caisse n'a pas pu lire la réponse du serveur. Rien n'a bougé. Préviens le staff."
  failed_too_many: "Le serveur refuse d'en donner autant d'un coup : tu gardes tes jetons. Encaisse moins, et demande au staff de définir cashier.stack_size."
  failed_miscounts: "Comme Folia, ce serveur ne sait pas compter les objets : ils ne peuvent pas payer de jetons. Rien n'a été pris."
  failed_not_moved: "Le serveur a refusé le transfert. Rien n'a bougé. Préviens le staff."
  unknown_interrupted: "il a été interrompu"
  unknown_unreadable: "la réponse du serveur était illisible"
  unknown_mismatch: "le solde n'a pas changé comme prévu"
  unknown_rollback: "le monde est revenu à un état antérieur, après un plantage ou une restauration"
  unknown_server_gone: "son serveur n'est plus dans la config"
  unknown_since_backup: "il date d'après la sauvegarde restaurée, donc l'argent est sans doute passé"
  unknown_restore: "il était en cours dans la sauvegarde restaurée"
  purchase: "#{number}, {player} achète {amount} {amount|jeton|jetons} pour {money} {currency} : {why}."
  payout: "#{number}, {player} encaisse {amount} {amount|jeton|jetons} pour {money} {currency} : {why}."
  held: "<yellow>Transfert {transfer} Le montant est retenu jusqu'à la décision du staff.</yellow>"
  pending_line: "{transfer}"
  pending_count: "En attente : {count}. Si l'argent est passé, `resolve NUMBER done`. Sinon, `resolve NUMBER undone`."
  nothing_pending: "Aucun transfert en attente."
  not_pending: "Le transfert {number} n'est pas en attente. Vois `pending`."
  resolved_done: "Le transfert {number} ({player}) est déclaré fait."
  resolved_undone: "Le transfert {number} ({player}) est déclaré annulé."
  failed_destroys: "Ce serveur pourrait détruire des objets en payant : la caisse est fermée. Rien n'a bougé. Préviens le staff."
  cashed_out_part: "Il n'y avait de place que pour {money} {currency} : tu encaisses {amount} {amount|jeton|jetons} et gardes le reste ({chips} {chips|jeton|jetons})."
  failed_no_room: "Ton inventaire est plein, tu gardes tes jetons. Libère une case et réessaie."
  failed_creative: "La caisse ne sert personne en mode créatif. Rien n'a bougé. Change de mode et réessaie."
  failed_unsettled: "La caisse est fermée le temps que le staff règle des transferts. Rien n'a bougé. Réessaie plus tard."
  only_paid_in: "Des dons de jetons circulent encore : tu ne peux encaisser que ce que tu as acheté, soit {most}. Vois le reste avec le staff."
  unknown_world_only: "le monde le connaît mais pas ce registre, donc l'argent a sans doute bougé"

feature:
  buttons: "Boutons en un clic"
  bars: "Barres d'action"
  clocks: "Horloges de tour"
  dialogs: "Curseurs de mise"
  tables: "Tables construites"
  cashier: "Caisse"

off:
  chosen: "La config ne le demande pas ici."
  missing: "Le serveur ne répond pas à /{command} comme le jeu. Folia n'a pas toutes les commandes ; ailleurs, empêche tout plugin de la bloquer."
  not_a_trigger: "L'objectif bj n'est pas un trigger. Lance /scoreboard objectives remove bj."
  not_logged: "Les clics ne sont pas journalisés. Lance /gamerule {rule} true."
  plugin_scoreboard: "Jusqu'à la 1.18.1, le scoreboard d'un plugin bloque les clics, sauf si /bj marche. Mets le serveur à jour, ou vois chat.slash."
  no_dialogs: "Il faut Minecraft 1.21.6 ou plus."
  broadcast: "Chaque mise à jour serait annoncée aux ops. Mets broadcast-rcon-to-ops=false dans server.properties et redémarre le serveur."
  blocked: "La table près de {place} n'a pas pu être dessinée et se joue dans le chat. Autorise-y les entités display et interaction dans les plugins de protection et anti-lag."
  no_world: "Le serveur ne répond pas pour la dimension {dimension} : sa table se joue dans le chat. Corrige son emplacement, ou reconstruis-la."
  fault: "Le dessin a échoué : les tables se jouent dans le chat. Signale l'erreur du journal du démon."
  destroys: "Purpur détruirait les objets en trop. Mets disable-give-dropping: false dans purpur.yml et redémarre le serveur."
  transfer: "Pour voir la cause, lance companion doctor --cashier PLAYER. Le dernier transfert a fini ainsi : {why}"

choices:
  host: "<gray>Options : {:classic}, {:decks} N, d13, h17, 6:5, {:push}, {:surrender}, {:no-insurance}, {:no-double}, {:no-split}, {:fixed}, {:private}, {:slow}, {:practice} [MONTANT], {:solo}, {:rolls}, {:fair}</gray>"
  count: "<gray>Effets : {:read}, {:edge}, {:raise}, {:pro}.</gray>"
  cheat: "<gray>Méthodes : {:mark}, {:collude}, {:device}, {:switch}, {:shuffle}, {:team}, {:chips}, {:peek}, {:shuffler}.</gray>"

warning:
  bet: "<yellow>Cartes dans {seconds} s. Mise maintenant pour jouer.</yellow>"
  last_bet: "<yellow>Cartes dans {seconds} s. Mise, ou `sit out`, pour garder ta place.</yellow>"
  seat: "<yellow>Tu joues encore ? Dans {seconds} s, tu cèdes ta place.</yellow>"
  dealer: "<yellow>La table t'attend. Dans {seconds} s, le croupier de la maison te remplace.</yellow>"

asks:
  hit: "{player} demande une carte."
  double: "{player} demande à doubler."
  split: "{player} demande à séparer."

room:
  charlie: "<gold>Un Charlie table {table} ! {player} gagne {chips} {chips|jeton|jetons}.</gold>"
  win: "<gold>On acclame table {table} : {player} gagne {chips} {chips|jeton|jetons}.</gold>"

benefit:
  deep: "tenir compte des cartes vues"
  read: "savoir à qui sourit le sabot"
  edge: "avantage à ta prochaine réflexion"
  raise: "miser plus, discrètement"
  pro: "+2 à trois tests"

because:
  cannot_bust: "Aucune carte ne peut te faire sauter."
  near_charlie: "Une carte de plus, et c'est un Charlie."
  too_low: "Ce total perd trop souvent contre cette carte."
  dealer_may_bust: "Laisse le croupier risquer de sauter."
  good_enough: "Une autre carte ferait plus de mal que de bien."
  double: "Tu as l'avantage, alors profites-en."
  split: "Ces deux-là valent mieux séparées."
  surrender: "Continuer te coûterait plus de la moitié."
  insure: "Le sabot est riche en dix."

remark:
  first_visit:
    - "{dealer} : « Un nouveau visage. Bienvenue, {player}. »"
    - "{dealer} : « Une première, {player} ? Bonne chance. »"
  greeting:
    - "{dealer} : « Quel plaisir de te revoir, {player}. »"
    - "{dealer} : « Ta place habituelle, {player}. »"
    - "{dealer} : « Bon retour, {player}. »"
  debtor:
    - "{dealer} : « Ah, {player}. La maison n'oublie pas. »"
    - "{dealer} : « Tu viens régler ta note, {player} ? »"
  charlie:
    - "{dealer} : « Un Charlie ! Bien joué, {player}. »"
    - "{dealer} : « Tu vides mon sabot, {player}. »"
  winning:
    - "{dealer} : « Quelle série, {player}. »"
    - "{dealer} : « Laisses-en aux autres, {player}. »"
    - "{dealer} : « Encore, {player} ? Remarquable. »"
  losing:
    - "{dealer} : « Rude série, {player}. »"
    - "{dealer} : « Les cartes sont dures ce soir, {player}. »"
    - "{dealer} : « Une petite pause, {player} ? »"
  last_coin:
    - "{dealer} : « C'était tout ce qui restait, {player}. »"
    - "{dealer} : « Sans honte, {player}. Un autre soir. »"
  saved:
    - "{dealer} : « Tout ou rien, {player}, et ça passe. »"
    - "{dealer} : « Quel sang-froid, {player}. »"
