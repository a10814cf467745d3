# Spanish, for Spain and Latin America. Model-translated, and not yet checked by native speakers.
language:
  name: Español
  commands:
    bet: [apostar, apuesta, apuesto]
    again: [repetir, repito, otra vez]
    hit: [pedir, pido, carta]
    stay: [plantar, plantarse, plantarme, planto, me planto]
    double: [doblar, doblo]
    split: [dividir, divido, separar]
    balance: [saldo, fichas]
    rules: reglas
    pass: [pasar, paso]
    help: ayuda
    tables: mesas
    join: [unirse, unirme, sentarse, sentarme, entrar, jugar]
    watch: [mirar, observar]
    cancel: cancelar
    sit out: [descansar, descanso]
    leave: [salir, levantarse, levantarme]
    odds: [ventaja, probabilidades]
    hand: [mano, cartas]
    surrender: [rendirse, rendirme, me rindo]
    insure: [asegurar, seguro]
    decline: [rechazar, sin seguro]
    seed: semilla
    proof: [comprobante, verificar]
    pay: pagar
    tip: propina
    buy: comprar
    cashout: [canjear, cobrar, vender]
    history: historial
    round: ronda
    stats: [estadísticas, cifras]
    top: [top, ranking, clasificación]
    refill: [recargar, recarga]
    borrow: [préstamo, pedir crédito]
    losslimit: [tope, autolímite]
    exclude: [excluirme, autoexclusión]
    host: [organizar, partida]
    host set: [cambiar partida, partida cambiar]
    agree: [aprobar, de acuerdo]
    invite: invitar
    practice: [práctica, practicar]
    name: nombre
    chat: chat
    language: idioma
    sounds: [sonidos, sonido]
    roll: [tirar, dados]
    think: [pensar, pista]
    count: contar
    cheat: [trampa, trampas]
    distract: distraer
    accept: [aceptar, acepto]
    secrets: secretos
    quick: [rápida, rápido]
    wisdom: sabiduría
    charisma: carisma
    draw: mitad
    press: arriesgar
    sheet: [hoja, personaje]
    condition: estado
    gm: [máster, dj]
    check: prueba
    resign: renunciar
    gm accept: máster aceptar
    confirm: confirmar
    suspects: sospechosos
    swap: relevar
    shuffle: [barajar, mezclar]
    restrict: restringir
    review: revisar
    question: interrogar
    refuse: expulsar
    pardon: [absolver, perdonar]
    shift: turno
    shift start: [iniciar turno, empezar turno, turno iniciar]
    shift end: [terminar turno, acabar turno, turno terminar]
    deal: repartir
    reveal: [destapar, revelar]
    pause: [pausar, pausa]
    resume: [reanudar, seguir]
    nudge: avisar
    skip: saltar
    unseat: echar
    limit: [límites, límite]
    open: abrir
    close: cerrar
    void: anular
    hire: contratar
    fire: despedir
    wage: [sueldo, salario]
    ban: [vetar, banear]
    unban: [readmitir, desbanear]
    bans: vetos
    dealers: [crupieres, crupiers]
    place: [ubicar, colocar]
    unplace: liberar
    build: [construir, montar]
    unbuild: desmontar
    table add: [crear mesa, mesa crear]
    table set: [cambiar mesa, mesa cambiar]
    table dealer: [nombrar crupier, mesa crupier]
    table remove: [borrar mesa, mesa borrar]
    bank: [banca, banco]
    bank add: [depositar, banca depositar]
    bank take: [retirar, banca retirar]
    grant: [otorgar, conceder]
    take: quitar
    refund: reembolsar
    dispute: reclamar
    disputes: reclamaciones
    dismiss: desestimar
    books: cuentas
    credit: crédito
    debts: deudas
    set: fijar
    found: fundar
    owner: [dueño, dueña]
    pay on: [activar pagos, pagos on]
    pay off: [desactivar pagos, pagos off]
    pending: pendientes
    resolve: resolver
    cashier open: [abrir caja, caja abrir]
    cashier close: [cerrar caja, caja cerrar]
    reload: [releer, recargar config]
    table title: mesa título
    page: página
    say: decir
    shift cards: turno cartas
    tournament: "torneo"
    enter: ["inscribirse", "inscribirme"]
    withdraw: ["desinscribirse", "desinscribirme"]
    tournament open: ["torneo abrir", "abrir torneo"]
    tournament start: ["torneo iniciar", "iniciar torneo"]
    tournament cancel: ["torneo cancelar", "cancelar torneo"]
  options:
    play: [juego, jugar]
    table: [mesa, mesas]
    money: dinero
    social: [amigos, social]
    roleplay: rol
    security: seguridad
    dealer: crupier
    house: casa
    banking: banca
    staff: [staff, admin]
    max: [máx, máximo]
    all: [todo, todas]
    min: [mín, mínimo]
    chips: [fichas, ficha]
    k: [k, mil]
    m: [m, millón, millones]
    profit: [ganancias, ganancia]
    win: [premio, victoria]
    streak: racha
    season: temporada
    week: semana
    today: hoy
    yesterday: ayer
    off: [off, no, desactivar]
    classic: [clásico, clásica, clásicas]
    standard: estándar
    decks: [barajas, baraja, mazos, mazo]
    double: doblar
    split: [dividir, separar]
    surrender: [rendirse, rendición]
    insurance: seguro
    no-double: [sin-doblar, no-doblar]
    no-split: [sin-dividir, no-dividir]
    no-surrender: [sin-rendirse, sin-rendición]
    no-insurance: sin-seguro
    push: empate
    no-push: sin-empate
    fixed: [fija, fijo]
    private: [privada, privado]
    slow: [lenta, lento]
    practice: práctica
    solo: [solo, sola]
    fair: [verificable, justa]
    think: pensar
    count: contar
    cheat: [trampas, trampa]
    quick: [rápida, rápido]
    no-think: sin-pensar
    no-count: sin-contar
    no-cheat: [sin-trampas, sin-trampa]
    no-quick: sin-rápida
    no-fair: no-verificable
    rotating: [rotativa, rotativo]
    anyway: [confirmar, igualmente]
    brief: breve
    full: completo
    default: [servidor, predeterminado]
    on: [on, sí, activar]
    deep: profundo
    read: leer
    edge: ventaja
    raise: subir
    pro: pro
    mark: marcar
    collude: soplo
    device: [aparato, dispositivo]
    switch: [cambiazo, cambiar]
    shuffle: [barajar, mezclar]
    team: equipo
    peek: espiar
    shuffler: barajadora
    intelligence: inteligencia
    wisdom: sabiduría
    charisma: carisma
    dexterity: destreza
    sleight: [manos, prestidigitación]
    deception: engaño
    perception: percepción
    insight: perspicacia
    tools: herramientas
    gambler: [tahúr, profesional]
    contact: contacto
    distracted: [distracción, distraído, distraída]
    intoxicated: [ebriedad, ebrio, ebria]
    none: [ninguno, nada]
    adv: ventaja
    dis: desventaja
    bare: básico
    standard-simplified: estándar-simplificado
    floor: reserva
    daily_loss_limit: pérdida_diaria
    player_daily_win_limit: ganancia_diaria_jugador
    player_daily_loss_limit: pérdida_diaria_jugador
    daily_tip_limit: propina_diaria
    done: [hecha, hecho]
    undone: [anulada, anulado]
    rolls: tiradas
    no-rolls: sin-tiradas
    no-slow: no-lenta
    vs: contra
    tournament: "torneo"
    titles: "títulos"
    hands: "manos"
    prize: "premio"
  labels:
    AMOUNT: CANTIDAD
    NAME: NOMBRE
    TABLE: MESA
    TOPIC: TEMA
    SEAT: ASIENTO
    WORD: PALABRA
    ROUND: RONDA
    NUMBER: NÚMERO
    DAYS: DÍAS
    DAY: DÍA
    MIN: MÍN
    MAX: MÁX
    OPTIONS: OPCIONES
    CODE: CÓDIGO
    DICE: DADOS
    BENEFIT: BENEFICIO
    METHOD: MÉTODO
    DETAIL: DETALLE
    CHANGE: CAMBIO
    CONDITION: ESTADO
    SKILL: HABILIDAD
    DC: CD
    MINUTES: MINUTOS
    REASON: MOTIVO
    HOUSE: CASA
    RADIUS: RADIO
    RULES: REGLAS
    LIMIT: LÍMITE
    OWNER: DUEÑO
    MODIFIER: MODIFICADOR
    TITLE: TÍTULO
    WORDS: TEXTO
    BUYIN: "ENTRADA"
    N: "N"

mark: "<gold>♠ </gold>"

card: {ace: "A", jack: "J", queen: "Q", king: "K"}

button:
  hit: "Pedir"
  stay: "Plantar"
  double: "Doblar"
  split: "Dividir"
  surrender: "Rendirse"
  insure: "Seguro"
  decline: "No"
  again: "Repetir"
  amount: "{amount}"
  other: "Otra…"
  bet: "Apostar…"
  join: "Unirse"
  leave: "Salir"
  tables: "Mesas"
  table: "{table}"
  rules: "Reglas"
  older: "Anteriores"
  more: "Más"
  round: "Ronda"
  refund: "Reembolsar"
  dismiss: "Desestimar"
  language: "{name}"
  shift_start: "Iniciar turno"
  shift_end: "Terminar turno"
  deal: "Repartir"
  reveal: "Destapar"
  secrets: "…"
  accept: "Aceptar"
  think: "Pensar"
  deep: "Profundo"
  read: "Leer"
  edge: "Ventaja"
  raise: "Subir"
  pro: "Pro"
  mark: "Marcar"
  collude: "Soplo"
  device: "Aparato"
  switch: "Cambiazo"
  shuffle: "Barajar"
  team: "Equipo"
  chips: "Fichas"
  peek: "Espiar"
  shuffler: "Barajadora"
  distract: "Distraer"
  wisdom: "Sabiduría"
  charisma: "Carisma"
  draw: "Mitad"
  press: "Arriesgar"
  confirm: "Confirmar"
  enter: "Inscribirse"
  withdraw: "Retirarse"

hand:
  hard: "{cards} = {total}"
  soft: "{cards} = {total} suave"
  aces: "{cards} = {total} <gray>(los ases bajan a 1)</gray>"
  bust: "{cards} = <red>{total}, se pasa</red>"
  numbered: "{player} #{number}"

seat:
  taken: "Te sientas en {table}: {chips} {chips|ficha|fichas}, apuestas de {min} a {max}."
  surprises: "<gray>Ojo: {surprises}</gray>"
  how_to_bet: "Apuesta con `bet {min}`."
  left: "Dejas {table}."
  left_in_round: "Dejas {table}. Esta ronda aún cuenta para ti."
  closed: "La mesa {table} ha cerrado."
  lost_no_bets: "Dos rondas sin apostar: pierdes tu asiento."
  lost_sat_out: "Tras tanto descanso, pierdes tu asiento. Vuelve con `join {table}`."
  lost_timeouts: "Se te acabó el tiempo dos veces: pierdes tu asiento."
  lost_idle: "Nadie apuesta, así que dejas {table}."
  banked_idle: "Llevas muchas rondas de banca sin decir nada, así que dejas {table}."
  still_banking: "<yellow>¿Sigues ahí? Escribe `hand`, o tu próxima ronda de banca será la última.</yellow>"
  how_to_play: "<gray>Haz clic en tu jugada o escríbela: `hit`.</gray>"
  unseated: "Te piden que dejes {table}."
  will_unseat: "{player} se irá al acabar esta ronda."
  sitting_out: "Guardas tu asiento {rounds} {rounds|ronda|rondas}. Apuesta o usa `join`."
  still_in_round: "Esta ronda aún cuenta para ti."
  watching: "Miras {table}. Para dejarlo, `leave`."

table:
  joined: "<gray>{player} se sienta.</gray>"
  left: "<gray>{player} deja la mesa.</gray>"
  sits_out: "<gray>{player} descansa.</gray>"
  sits_in: "<gray>{player} vuelve al juego.</gray>"
  deals: "{dealer} reparte y es banca. De {min} a {max}."
  deals_alone: "{dealer} reparte y es banca (de {min} a {max}) cuando alguien se una."
  skipped: "<gray>{player} no cubre las apuestas y cede la banca.</gray>"
  shuffled: "<gray>{dealer} baraja las cartas.</gray>"
  paused: "<yellow>{player} pausa la mesa, {seconds}s como mucho.</yellow>"
  resumed: "<yellow>Sigue el juego.</yellow>"
  nudged: "{dealer} mira a {player} y espera."

bet:
  invited: "Apuesta: {buttons}"
  dialog_title: "Tu apuesta"
  dialog_slider: "Fichas"
  dialog_button: "Apostar"
  placed: "{player} apuesta {amount}."
  first: "{player} apuesta {amount}. Cartas en {seconds}s o al apostar todos."
  standing: "Tu apuesta de {amount} espera el reparto."
  kept: "Tu apuesta de {amount} queda para la próxima ronda."
  cancelled: "{player} retira su apuesta de {amount}."
  all_is_max: "No va todo tu saldo: aquí el máximo es {amount}."
  not_kept: "Tu apuesta de {amount} no entró. {why}"
  returned: "Recuperas tu apuesta de {amount}."
  waiting: "<gray>Las cartas esperan un poco a {players}.</gray>"

round:
  shows: "{dealer} muestra {card}."
  dealt: "{player}: {hand}"
  dealt_alone: "{dealer} muestra {card}. {player}: {hand}"
  staked: "{player}: {hand}, apuesta {stake}"
  turn: "<gray>Juega {player}.</gray>"
  prompt: "{dealer} muestra {card}. {player}: {hand}\nTe toca, con {stake}: {moves}"
  insurance_prompt: "{dealer} muestra {card}. {player}: {hand}\n¿Aseguras tus {stake}? Es una apuesta aparte de {insurance} al blackjack del crupier, a 2:1. {moves}"
  insurance_offered: "<gray>{dealer} ofrece seguro.</gray>"
  warning_stay: "<yellow>En {seconds} {seconds|segundo|segundos} te plantas.</yellow>"
  warning_decline: "<yellow>En {seconds} {seconds|segundo|segundos} rechazas el seguro.</yellow>"
  timed_out: "<gray>{player} se queda sin tiempo.</gray>"
  skipped: "<gray>{dealer} no espera más a {player}.</gray>"
  dealer_draws: "<gray>{dealer}: {hand} y pide…</gray>"
  dealer: "{dealer}: {hand}"
  resumed: "Sigue la ronda en {table}."
  pass: "Entendido. No hace falta pasar: el juego avanza solo."
  pass_on_turn: "Pasar no es una jugada. Para quedarte así, `stay`."

move:
  hit: "{player} pide: {hand}"
  stay: "{player} se planta: {hand}"
  double: "{player} dobla a {stake}: {hand}"
  split: "{player}, tras dividir: {hand}"
  surrender: "{player} se rinde."
  insure: "{player} asegura por {insurance}."
  decline: "{player} rechaza el seguro."
  rolled: "{player} saca {roll}: {hand}"

result:
  bust: "{total} se pasa, {net}"
  dealer_21: "el 21 del crupier gana a todo, {net}"
  dealer_blackjack: "blackjack del crupier, {net}"
  charlie: "Charlie de {count} paga {pays}, {net}"
  two_card_21: "21 natural paga {pays}, {net}"
  twenty_one: "21 paga {pays}, {net}"
  win: "{total} gana a {dealer_total}, {net}"
  dealer_bust: "el crupier se pasa, {net}"
  tie: "el empate a {total} pierde, {net}"
  push: "empate a {total}, {net}"
  lose: "{total} pierde con {dealer_total}, {net}"
  surrender: "rendirse cuesta la mitad, {net}"
  void: "mano anulada, {net}"
  listed: "{result}."
  insured: "{result}; seguro {net}"
  forfeit: "trampa descubierta, {net}"
  quick: "partida rápida, {net}"
  blackjack: "blackjack paga {pays}, {net}"

settled:
  hand: "{player}: {result}"
  alone: "{player}: {result} ({chips} {chips|ficha|fichas}) {again}"
  chips: "Tienes {chips} {chips|ficha|fichas}. {again}"
  banker: "Fuiste banca: {net} ({chips} {chips|ficha|fichas}) {again}"
  while_away: "Tu resultado en la ronda {round}: {results}"
  banked_while_away: "Fuiste banca en la ronda {round}: {net}"
  refunded: "La ronda {round} se anula y recuperas tu apuesta."

brief:
  first_bet: "{player} apuesta {amount}. Cartas en {seconds}s."
  own_bet: "Apuestas {amount}."
  row: "{items}"
  dealt: "{player} {cards}"
  hand: "{player} {hand}"
  prompt: "Vas con {stake}: {hand} vs {card} {moves}"
  split_prompt: "Mano {number}, con {stake}: {hand} vs {card} {moves}"
  insurance_prompt: "{hand} vs {card}. El seguro es una apuesta aparte de {insurance} al blackjack del crupier, a 2:1. {moves}"
  stay: "<gray>Te plantas con {total}.</gray>"
  split: "{player} divide: {first} y {second}"
  net: "{player} {net}"
  shuffled: "<gray>Barajado.</gray>"
  own_net: "Tú {net} ({chips} {chips|ficha|fichas})"
  result: "Tú: {results} ({chips} {chips|ficha|fichas})"
  banked: "Tu banca {net} ({chips} {chips|ficha|fichas})"
  insurance_offer: "¿{insurance} más al blackjack del crupier? {moves}"

bar:
  playing: "{hands} <gray>•</gray> {dealer} <gray>•</gray> {turn}"
  watching: "{dealer} <gray>•</gray> {turn}"
  dealer: "{dealer} {cards}"
  turn: "Juega {player}"
  your_turn: "<green>Te toca</green>"
  insurance: "Seguro"
  paused: "<yellow>En pausa</yellow>"
  clock: "Te toca"

where:
  ways: "{buttons}"
  unseated: "¡Blackjack! Tienes {chips} {chips|ficha|fichas}. Apuesta mínima: {min}.\n{next}"
  seated: "Estás en {table} con {chips} {chips|ficha|fichas}."
  dealing: "En la próxima ronda repartes y eres banca."
  may_bet: "Aún no hay cartas. `bet AMOUNT`, de {min} a {max}."
  between_rounds: "Aún no hay cartas. Apuestas: {bets}."
  bets: "Apuestas: {bets}."
  bet: "{player} {amount}"
  yet_to_bet: "<gray>Sin apostar: {players}.</gray>"
  on_shift: "Estás de turno en {table}."
  gm: "Diriges el juego en {table}."

balance:
  free: "Tienes {chips} {chips|ficha|fichas}."
  held: "Tienes {chips} {chips|ficha|fichas}, {held} en juego."
  credit: "Línea de crédito: {line}. Debes {debt}."
  practice: "En esta mesa tienes {chips} {chips|ficha|fichas} de práctica."

tables:
  join: "Siéntate en: {buttons}"
  line: "`join {table}` {dealer}, {min} a {max}, {seated}/{seats} asientos"
  closed: "<gray>{table}: cerrada</gray>"
  rotating: "banca rotativa"
  more: "<gray>…y {count} más.</gray>"
  placed: "`join {table}` {dealer}, {min} a {max}, {seated}/{seats} asientos, en {place}"
  private: "<gray>{table}: privada</gray>"
  elsewhere: "<gray>{table}: en {server}, {min} a {max}, {seated}/{seats} asientos</gray>"

rules:
  title: "<gold>{table}: {rules}, apuestas de {min} a {max}</gold>"
  standard_simplified: "Estándar Simplificado"
  classic: "blackjack clásico"
  surprise_ties: "El empate pierde."
  surprise_21: "El 21 del crupier gana a todo."
  surprise_aces: "Los ases bajan juntos: A A es 2."
  cards_d10: "Cada carta es un d10: el 1 es un as; el 10, una figura."
  cards_d13: "Cada carta es un d13; 10, J, Q y K valen diez."
  cards_shoe: "Zapato de {decks} {decks|baraja|barajas}; se baraja al salir el 75%."
  aces_all_drop: "Los ases valen 11. Si te pasas, todos valen 1."
  aces_one_by_one: "Los ases valen 11 y bajan a 1 de uno en uno."
  dealer_stands: "El crupier se planta con {stands_on} o más."
  dealer_hits_soft: "El crupier se planta con {stands_on}, pero pide con {stands_on} suave."
  ties_dealer: "El empate pierde."
  ties_push: "Si empatas, conservas tu apuesta."
  dealer_21_wins: "El 21 del crupier gana a todo."
  peek: "El crupier mira si tiene blackjack antes de que juegues."
  no_peek: "El blackjack del crupier se ve al final y gana lo doblado."
  pays: "Ganar paga 1:1; 21, {twenty_one}; 21 natural (dos cartas), {two_card_21}."
  charlie: "{charlie_cards} {charlie_cards|carta|cartas} sin pasarse {charlie_cards|paga|pagan} {charlie}."
  double: "Dobla con dos cartas: doble apuesta, una carta más."
  no_double: "No se puede doblar."
  split: "Divide parejas hasta tener {hands} {hands|mano|manos}; cada as recibe una carta."
  no_split: "No se puede dividir."
  double_after_split_none: "No se puede doblar tras dividir."
  double_after_split_one: "Solo puedes doblar una de las manos divididas."
  double_after_split_any: "Puedes doblar cualquier mano dividida."
  plain_21_after_split: "Un 21 tras dividir es un 21 normal."
  surrender: "Ríndete con tus dos primeras cartas y pierde solo la mitad."
  insurance: "Contra un as, el seguro paga 2:1."
  rotating: "El reparto y la banca rotan por los asientos."
  fair: "Puedes verificar cada carta: `seed WORD` antes de la ronda y `proof` después."
  fixed: "El anfitrión siempre reparte y es banca."
  practice: "Solo fichas de práctica. Desaparecen al cerrar la mesa."
  cheating: "<yellow>En esta mesa los personajes pueden hacer trampas.</yellow>"
  timers: "Un turno dura {turn} s, y una pausa hasta {pause} s."
  pays_blackjack: "Ganar paga 1:1; 21, {twenty_one}; blackjack, {two_card_21}."
  paragraph: "{sentences}"

quiet:
  turn: "Te toca: {hand} vs {card}"
  next_move: ""
  result: "Tú: {net} ({chips} {chips|ficha|fichas})"

world:
  title: "<gold>{table}</gold>"
  limits: "De {min} a {max}"
  closed: "<red>Cerrada</red>"
  paused: "<yellow>En pausa</yellow>"
  dealer: "<gold>{dealer}</gold>"
  free: "<aqua>Libre</aqua>"
  seated: "{player}"
  staked: "{player} <gold>{amount}</gold>"
  hard: "{total}"
  soft: "{total} suave"
  bust: "<red>{total} se pasa</red>"
  in_play: "<yellow>> {total}</yellow>"
  won: "{total} <green>gana</green> {net}"
  lost: "{total} <red>pierde</red> {net}"
  even: "{total} <gray>empata</gray>"
  sit: "<aqua>Unirse</aqua>"
  leave: "<gray>Salir</gray>"
  bet: "<gold>Apostar {amount}</gold>"
  go_on: "<green>{move}</green>"
  stop: "<red>{move}</red>"

unbuildable:
  old: "Las mesas construidas requieren Minecraft 1.20 o posterior; aquí se juega por chat."
  unknown_version: "Las mesas construidas van por chat hasta saber la versión del servidor. Reinícialo o define server.version."
  broadcast: "Las mesas construidas van por chat hasta que server.properties tenga broadcast-rcon-to-ops=false, o los ops verían cada carta."
  no_data: "Las mesas construidas requieren el comando data, que Folia no tiene; aquí se juega por chat."

illegal:
  not_your_turn: "Le toca a {player}. Espera o mira `hand`."
  insurance_first: "Primero, `insure` o `decline`."
  no_insurance_now: "Ahora no se ofrece seguro. {next}"
  insurance_range: "El seguro va de 1 a {half}, la mitad de tu apuesta. `insure {half}` o `decline`."
  not_at_this_table: "En esta mesa no se permite {move}. {next}"
  first_two_cards: "Solo se permite {move} con las dos primeras cartas. {next}"
  not_after_split: "No se permite {move} tras dividir. {next}"
  one_double: "Solo puedes doblar una de tus manos divididas. {next}"
  not_a_pair: "Solo se puede dividir una pareja. {next}"
  no_more_splits: "No puedes dividir más. {next}"
  player_short: "Solo tienes {chips} para esa jugada ({move}). {next}"
  banker_short: "La banca no puede cubrir esa jugada ({move}). {next}"

refused:
  as: "<red>{why}</red>"
  unknown_command: "No existe \"{typed}\". Prueba `help`."
  did_you_mean: "No existe \"{typed}\". ¿Querías decir `{usage}`?"
  usage: "Escríbelo así: `{usage}`"
  too_long: "Eso pasa de {most} {most|carácter|caracteres}. Acórtalo."
  not_an_amount: "\"{typed}\" no vale. Usa un número entero, como 50 o 1k."
  two_amounts: "\"{typed}\" no vale: puede ser {small} o {large}. Usa un número entero, solo con dígitos."
  amount_too_big: "Ninguna cantidad puede pasar de {most}. Prueba con menos."
  too_many_in_play: "Habría más de {most} {most|ficha|fichas} en circulación. Prueba con menos."
  no_such_table: "Ninguna mesa ni jugador sentado se llama {name}. Mira `tables`."
  which_table: "Ninguna mesa se llama solo {name}. ¿Querías decir {names}?"
  not_seated: "No estás en una mesa. Prueba `join`."
  already_seated: "Ya estás en {table}. Mira `hand`."
  table_full: "La mesa {table} está llena. Mira `tables`."
  closed: "La mesa {table} está cerrada. Mira `tables`."
  hand_elsewhere: "Espera a que acabe tu ronda en {table}."
  no_hand: "No tienes mano en juego. {next}"
  dealers_turn: "Le toca al crupier. Espera el resultado."
  bet_in_round: "Termina la ronda antes de volver a apostar. Mira `hand`."
  bet_dealt: "Ya se repartió: la apuesta sigue en pie. Mira `hand`."
  nothing_to_cancel: "No tienes apuesta que retirar. Mira `balance`."
  banks_every_round: "Aquí eres banca en cada ronda. Para dejarlo, `leave`."
  no_last_bet: "Aún no has apostado. Prueba `bet AMOUNT`."
  under_min: "Aquí la apuesta mínima es {min}. Prueba `bet {min}`."
  over_max: "Aquí puedes apostar hasta {most}. Prueba `bet {most}`."
  short: "No tienes tanto. Puedes apostar hasta {most}. Prueba `bet {most}`."
  broke: "Tienes {most} {most|ficha|fichas} y la apuesta mínima es {min}. {next}"
  over_cover: "La banca solo te cubre hasta {most}. Prueba `bet {most}`."
  no_cover: "La banca solo cubre {most} y el mínimo es {min}. Prueba luego o mira `tables`."
  nobody_can_deal: "Nadie puede ser banca aquí: requiere {cover} {cover|ficha|fichas} por asiento. Espera a alguien que pueda o mira `tables`."
  host_away: "{player} es la banca de esta mesa y se fue. Espera o abre la tuya: `host`."
  tip_limit: "El límite de propinas es {limit} al día. Puedes dar {most} más hasta las 00:00 {zone}."
  you_deal: "Esta ronda repartes tú y no apuestas. Espera a los demás."
  you_deal_next: "Te saltaste tu turno de repartir. Serás banca en la próxima ronda. Apuesta después."
  bank_short: "La banca solo tiene {most} sin comprometer. No retires más."
  role: "No tienes permiso: es para {roles}. Pídeselo o mira `help`."
  no_position: "Este servidor no sabe dónde estás: como Folia, no tiene el comando data. Ubica la mesa en config.yaml con las coordenadas de F3."
  number_range: "\"{typed}\" no vale. Usa un número entero de {min} a {max}."
  not_one_of: "\"{typed}\" no está entre las opciones: {choices}."
  no_such_player: "{name} no está en línea ni tiene cuenta. Revisa el nombre o pídele que se conecte."
  which_player: "Nadie se llama solo {name}. ¿Querías decir {names}?"
  ambiguous: "{name} coincide con {names}. Ojo con las mayúsculas."
  bad_character_name: "Un nombre lleva hasta {most} letras, dígitos, espacios, puntos y guiones. Prueba otro."
  bad_table_name: "El nombre es una palabra de hasta 24 letras, dígitos, - y _. Prueba otro."
  name_taken: "El nombre {name} está en uso o se parece mucho a otro. Cámbialo."
  no_such_house: "Ninguna casa se llama {name}. Las casas: {names}."
  wage_range: "Puedes pagar un sueldo de hasta {most}. Para más, habla con el staff."
  not_your_house: "Eso es de otra casa. Habla con su dueño o con el staff."
  owns_one: "{player} ya tiene {house}. Elige a otra persona o usa antes `owner {house} NAME`."
  too_many_tables: "Una casa puede tener {most} {most|mesa|mesas}. Primero, `table remove TABLE`."
  table_in_config: "{table} está en config.yaml. Usa `close {table}` o bórrala allí."
  table_opened_in_game: "Ya se abrió en el juego una mesa llamada {table}. Usa otro nombre en config.yaml."
  closed_by_staff: "La cerró el staff, y nadie más puede cambiarlo. Pídeselo."
  limits_range: "Los límites deben ir en orden y entre {min} y {max}."
  credit_range: "Puedes dar hasta {most} de crédito. Para más, habla con el staff."
  in_debt: "Debes {debt} y no puedes ceder fichas hasta pagarlo. Lo que ganes o recibas salda la deuda."
  at_stake: "Solo puedes mover {most}: hay {held} más en juego o en préstamo. Espera a recuperarlo."
  only_has: "Solo puedes mover {most}. {next}"
  pay_is_off: "El staff desactivó los pagos. Avísale si necesitas mover fichas."
  pay_yourself: "No puedes pagarte a ti. Elige a otra persona: `pay NAME AMOUNT`"
  nobody_to_tip: "Ningún jugador reparte para la casa en tu mesa. Mira quién reparte en `tables`."
  banned: "Tienes un veto en esta mesa. Pregunta al staff."
  excluded: "Te autoexcluiste. Días restantes: {days}. Mientras, puedes usar `watch`."
  exclusion_stands: "Tu exclusión ya dura más y no se puede acortar. Solo puedes alargarla."
  already_banned: "{player} ya tiene un veto. `unban {player}` lo levanta."
  not_banned: "Esta casa no ha vetado a {player}. Revisa el nombre o pregunta a la que lo hizo."
  already_hired: "{player} ya tiene contrato. Puede usar `shift start`."
  not_hired: "{player} no reparte para esta casa. Revisa el nombre y la casa."
  not_hired_there: "{table} no es de la casa que te contrató. Elige una que lo sea en `tables`."
  on_shift: "Ya estás de turno en {table}. Primero, `shift end`."
  off_shift: "No estás de turno. Empieza con `shift start`."
  own_table: "No puedes jugar donde estás de turno. Primero, `shift end`."
  needs_dealer: "{table} necesita un crupier de turno. Espera o mira `tables`."
  house_halted: "La casa no acepta apuestas: {why}. {next}"
  daily_win_limit: "Ya ganaste el límite diario de {limit}. Se reinicia a las 00:00 {zone}."
  daily_loss_limit: "Ya perdiste el límite diario de {limit}. Se reinicia a las 00:00 {zone}."
  table_win_limit: "Ya ganaste el límite de esta mesa, {limit} al día. Se reinicia a las 00:00 {zone}. Mira `tables`."
  table_loss_limit: "Ya perdiste el límite de esta mesa, {limit} al día. Se reinicia a las 00:00 {zone}. Mira `tables`."
  not_running: "No diriges ninguna mesa. Usa antes `watch TABLE` o siéntate en una tuya."
  not_your_turn_to_deal: "No repartes esta ronda. Espera el aviso o usa `shift end`."
  not_at_your_table: "{player} no está en tu mesa. Revisa el nombre o espera a que llegue."
  round_in_play: "Espera a que acabe esta ronda."
  no_round: "Allí no hay ronda en curso. Mira `tables`."
  no_bets: "Aún no hay apuestas. Espera a la primera."
  nothing_to_reveal: "No toca jugar la mano del crupier. Mira `hand`."
  nobody_to_nudge: "La mesa no espera a esa persona. Mira `hand`."
  nobody_to_skip: "No le toca a {player}. Mira `hand`."
  nudge_first: "Usa antes `nudge {player}` y dale {seconds}s."
  skip_too_soon: "Dale a {player} {seconds}s más y luego usa `skip {player}`."
  paused: "La mesa está en pausa. Seguirá sola o con `resume`."
  not_paused: "La mesa no está en pausa. `pause` la detiene."
  too_many_pauses: "Una ronda se puede pausar {most} {most|vez|veces}. Espera a la próxima."
  no_table_near: "No tienes ninguna mesa cerca. Mira `tables`."
  other_server: "{table} está en el servidor {server}. Mira `tables`."
  chair_taken: "El asiento {number} no está libre. Elige otro o usa solo `join`."
  not_built: "La mesa {table} no está construida. Usa `build {table}`."
  too_far: "Estás muy lejos de {table}, que está en {place}. Acércate."
  watch_seated: "Deja antes tu asiento: `leave`."
  private: "La mesa {table} es privada. Pide invitación al anfitrión o mira `tables`."
  social_off: "El staff desactivó las partidas privadas. Mira `tables`."
  too_many_social: "Hay demasiadas partidas privadas. Únete a una: `tables`"
  not_practice: "Esta mesa no es de práctica. Prueba `host solo`."
  no_service: "La casa no te atiende. Minutos restantes: {minutes}. Vuelve entonces."
  not_for_console: "La consola no tiene fichas ni asiento: eso solo puede hacerlo un jugador."
  wrong_code: "Ese código es incorrecto o ha caducado. Repite la orden."
  over_own_cover: "Aquí no apuestas más de lo que cubres cuando eres banca: {most}. Prueba `bet {most}`."
  over_passing: "Los pagos están desactivados: hoy solo puedes arriesgar {most} más contra otros jugadores. Prueba `bet {most}`."
  passed_enough: "Los pagos están desactivados y no puedes perder tanto ante otros jugadores antes de las 00:00 {zone}. Prueba las mesas de la casa o `host practice`."
  someone_left: "Alguien que se fue espera sus fichas. Espera a que acabe la ronda."
  has_a_stake: "Te juegas fichas en esta ronda, así que no puedes acortar un turno. Espera a que se agote su tiempo."
  already_nudged: "Ya se les ha avisado. Espera."
  slow_down: "Es mucho que leer para tu mesa. Prueba en {seconds} s."
  not_a_name: "Eso podría leerse como palabras del casino. Prueba hasta cuatro palabras, sin números ni \"tú\"."
  needs_slash: "Un apodo podría hacerse pasar por ti en el chat, pero no con `{usage}`."
  nothing_more: "No hay más. Vuelve a preguntar o mira `help`."
  card_coming: "El crupier va a darte tu carta. Espérala."
  join_first: "Eso apostaría fichas reales en {table}. Mira `rules {table}` y luego usa `join {table}`."

receipt:
  missed: "Por si no lo viste: {what}, {net}."
  balance: "Te quedas con {chips} {chips|ficha|fichas}."
  pay: "un pago entre {player} y tú"
  tip: "una propina entre {player} y tú"
  grant: "una entrega de fichas"
  refill: "una recarga"
  take: "una retirada de fichas por el staff"
  fine: "una multa por hacer trampas"
  refund: "una apuesta devuelta por una mesa que tuvo que cerrar"
  bank: "una transferencia entre la banca de tu casa y tú"
  loss_refund: "un reembolso de lo que perdiste en una ronda"
  restitution: "la devolución de lo ganado con trampas probadas"
  season: "el inicio de una nueva temporada"
  quick: "una partida rápida en la que fuiste la banca contra {player}"
  wages: "el sueldo de tu turno"
  bought: "una compra de fichas"
  cashed_out: "un canje de fichas"
  called_off: "una transferencia anulada por la caja"
  held: "una transferencia retenida para que la resuelva el staff"
  tournament: "tu resultado en un torneo"
  buy_in_back: "la entrada de un torneo, devuelta"

next:
  start: "Prueba `bet {min}`, `tables` o `help`."
  bet: "Empieza con `bet AMOUNT`."
  hand: "Mira `hand`."
  hit_or_stay: "`hit` o `stay`."
  decline: "Asegura por menos o usa `decline`."
  refill: "Consigue más con `refill`."
  borrow: "Pide crédito, así: `borrow {amount}`."
  buy: "Consigue fichas con `buy AMOUNT`."
  practice: "Consigue más con `practice {amount}`."
  ask: "Pide fichas al staff."
  ask_or_practise: "Pide fichas al staff o practica: `host solo`"
  less: "Prueba con eso o con menos."
  when_funded: "Reinténtalo cuando haya fichas."
  elsewhere: "Prueba luego o mira `tables`."
  banking: "Mira `help banking`."

role:
  banker: "quien es banca"
  host: "anfitriones"
  gm: "másteres"
  dealer: "crupieres"
  owner: "dueños"
  staff: "el staff"

trouble:
  unanswered: "No te había llegado la respuesta a tu último comando, así que se ignoró el siguiente. Espérala y reinténtalo."
  lagged: "No te habían llegado las cartas, así que esa jugada no contó. Repítela cuando lleguen."
  flood: "Demasiados comandos a la vez. Se ignoró el resto. Espera las respuestas."
  frozen: "El casino no puede guardar y el juego está detenido. Tu último comando no contó. No se pierden fichas. Avisa al staff."
  frozen_until_mended: "El casino no puede guardar y el juego está detenido hasta que el staff lo arregle. Tu último comando no contó."
  thawed: "El casino ya puede guardar. Sigue el juego."
  failed: "Algo falló y no cambió nada. Avisa al staff, por favor."
  unheard: "Se ignoró un comando porque el chat no mostró el nombre de la cuenta. Quítate el apodo o habla con el staff."
  unheard_slash: "Si usas apodo, juega con `help` y los demás comandos con barra."
  no_slash: "Aquí no hay comandos con barra. Escríbelo en el chat, así: `help`."
  old_button: "Ese botón ya no sirve. Mira cómo vas con `hand`."
  no_answer: "El servidor no dio la respuesta necesaria. No cambió nada. Reinténtalo."
  table_broken: "<red>La mesa {table} tuvo que cerrar y devuelve todas las apuestas.</red>"
  confirm: "<gray>{why}</gray>\n<yellow>¿Escribiste {typed}?</yellow> {button} `confirm {code}`"
  needs_click: "Un apodo o un puente podría hacerse pasar por ti en el chat."
  emote_first: "Tras un gesto solo vale una jugada, como `hit`. Para lo demás, pon el gesto al final."

help:
  play: "<gold>Acércate a 21 más que el crupier, sin pasarte.</gold>"
  line: "`{usage}` <gray>{about}</gray>"
  table: "<gold>Mesas y jugadas menos comunes</gold>"
  money: "<gold>Tus fichas</gold>"
  social: "<gold>Partidas entre amigos</gold>"
  dealer: "<gold>Dirigir una mesa</gold>"
  house: "<gold>Dirigir una casa</gold>"
  banking: "<gold>Fichas de la casa</gold>"
  staff: "<gold>Solo para el staff</gold>"
  more: "Más con `help TOPIC`: {topics}"
  topic: "{topic}"
  roleplay: "<gold>Interpretar un personaje, si la mesa lo permite</gold>"
  security: "<gold>Qué hacer con los sospechosos</gold>"
  next_page: "{button}"
  tournament: "<gold>Torneos</gold>"

about:
  bet: "siéntate y apuesta"
  again: "repite tu última apuesta"
  hit: "pide una carta"
  stay: "quédate con tu mano"
  double: "doble apuesta y una última carta"
  split: "juega una pareja como dos manos"
  surrender: "abandona y pierde la mitad"
  insure: "apuesta al blackjack del crupier"
  decline: "rechaza el seguro"
  seed: "mezcla tu palabra en una mesa verificable"
  proof: "comprueba las cartas de una mesa verificable"
  pass: "no hace ninguna jugada"
  hand: "vuelve a mostrar la mesa"
  balance: "cuenta tus fichas"
  rules: "cómo se juega aquí"
  tables: "lista de mesas"
  join: "siéntate a una mesa o con alguien"
  cancel: "retira tu apuesta antes del reparto"
  sit_out: "guarda tu asiento unas rondas"
  leave: "deja tu asiento"
  help: "comandos por tema"
  watch: "sigue una mesa sin sentarte"
  pay: "da fichas a alguien"
  tip: "da propina a tu crupier"
  history: "tus últimas rondas"
  stats: "cómo te ha ido"
  round: "repasa una ronda"
  roll: "tirada pública: un d10, o como 2d6+1"
  top: "los más ricos, o un ranking"
  refill: "más fichas, una vez al día"
  borrow: "pide crédito a la casa"
  losslimit: "limita tu pérdida diaria, u {:off}"
  host_set: "cambia reglas o apuestas de tu mesa"
  agree: "sé banca con las nuevas reglas"
  table_set: "cambia sus reglas o apuestas"
  table_dealer: "pon nombre a su crupier"
  exclude: "exclúyete; es irreversible"
  host: "abre una mesa"
  invite: "invita a alguien a tu mesa"
  practice: "fija tus fichas de práctica"
  name: "pon nombre a tu personaje"
  chat: "cuánto te cuentan las mesas"
  language: "elige tu idioma"
  sounds: "oye las mesas, o no"
  shift: "tus cifras hasta ahora"
  shift_start: "empieza a repartir"
  shift_end: "termina y mira tus cifras"
  deal: "cierra las apuestas y reparte"
  reveal: "juega la mano del crupier"
  pause: "detén la mesa para una escena"
  resume: "sigue tras una pausa"
  nudge: "apremia a quien tarda"
  skip: "salta a quien ya avisaste"
  unseat: "pide a alguien que se vaya"
  limit: "fija las apuestas de una mesa"
  open: "abre una mesa, o todas"
  close: "cierra una mesa, o todas"
  void: "reembolsa la ronda en curso"
  hire: "contrata a un crupier"
  fire: "despide a un crupier"
  wage: "paga por ronda a los crupieres"
  ban: "prohíbe jugar a alguien"
  unban: "levanta un veto"
  bans: "quién tiene veto"
  dealers: "quién tiene contrato"
  place: "sitúa una mesa donde estás"
  build: "construye una mesa frente a ti"
  unbuild: "quita una mesa construida"
  unplace: "deja jugarla desde cualquier lugar"
  table_add: "abre otra mesa"
  table_remove: "borra una mesa creada"
  bank: "muestra la banca"
  bank_add: "pon fichas en la banca"
  bank_take: "saca fichas de la banca"
  grant: "da fichas a alguien"
  take: "retira fichas a alguien"
  credit: "fija una línea de crédito; 0 la cierra"
  debts: "quién debe cuánto"
  refund: "devuelve lo perdido en una ronda"
  dispute: "reclama una ronda tuya"
  disputes: "reclamaciones pendientes"
  dismiss: "desestima una reclamación"
  books: "el resultado de la casa"
  set: "{:floor} o un límite diario, u {:off}"
  found: "da una casa a alguien"
  owner: "traspasa una casa"
  pay_on: "permite pagos entre jugadores"
  pay_off: "prohíbelos"
  reload: "vuelve a leer config.yaml"
  odds: "quién tiene la ventaja"
  think: "recuerda la mejor jugada"
  count: "cuenta las cartas"
  cheat: "inténtalo y arriesga tu apuesta"
  distract: "facilita la próxima trampa"
  accept: "únete al plan de alguien"
  secrets: "botones privados para todo esto"
  quick: "una velada en tres etapas"
  wisdom: "afronta con calma la partida rápida"
  charisma: "afróntala con encanto"
  draw: "su última mano, por la mitad"
  press: "lo mismo, por el total"
  sheet: "muestra una hoja; el staff la edita"
  condition: "{:distracted}, {:intoxicated} o {:none}"
  gm: "nombra un máster, u {:off}"
  check: "pide una prueba, o HABILIDAD {:vs} NOMBRE HABILIDAD"
  resign: "deja de ser máster"
  suspects: "quién levanta sospechas y por qué"
  swap: "cambia de crupier"
  shuffle: "baraja antes de tiempo"
  restrict: "limita a un sospechoso"
  review: "mira la grabación"
  question: "lleva aparte a un sospechoso"
  refuse: "niega el servicio un tiempo"
  pardon: "retira las sospechas"
  buy: "compra fichas con dinero del servidor"
  cashout: "vende fichas, o {:all}"
  pending: "transferencias en duda"
  resolve: "indica si el dinero se movió"
  cashier_open: "abre la caja"
  cashier_close: "cierra la caja"
  confirm: "demuestra que una orden era tuya"
  gm_accept: "acepta ser máster de una mesa"
  table_title: "ponle un título"
  page: "el resto de una respuesta larga"
  say: "habla como el crupier"
  shift_cards: "entrega tú cada carta"
  tournament: "condiciones o clasificación"
  enter: "paga la entrada"
  withdraw: "sal antes de empezar"
  tournament_open: "anuncia uno"
  tournament_start: "empiézalo"
  tournament_cancel: "reembolsa todo"

name:
  set: "En las mesas ahora eres {name}."
  chat_brief: "Las mesas te resumen la ronda en pocas líneas."
  chat_full: "Las mesas te cuentan cada apuesta y carta al momento."
  chat_off: "Solo oyes la mesa donde te sientas. `chat brief` lo deshace."
  languages: "Idioma: {buttons}"
  language_set: "Tu idioma ahora es {name}. Cámbialo con `language`."
  language_default: "Tu idioma ahora es el del servidor."
  sounds_on: "Oirás los sonidos de las mesas, si el servidor los tiene activados."
  sounds_off: "Las mesas ya no suenan para ti."
  starts_later: "Cinco cuentas de tu dirección ya recibieron fichas iniciales hoy. Las tuyas llegan mañana."

pay:
  sent: "Pagas {amount} a {player} ({account})."
  sent_plain: "Pagas {amount} a {player}."
  received: "{player} te paga {amount}."
  received_from_character: "{player} ({account}) te paga {amount}."

credit:
  approved: "{player} tiene una línea de crédito de {amount} con {house}."
  borrowed: "<yellow>Tomas {amount} a crédito y debes {debt}.</yellow>"
  repaid: "<yellow>Pagas {amount} de tu deuda. Debes {debt}.</yellow>"
  debt_line: "{player} debe {debt} a {house}."
  debts: "Deudas: {count}, por un total de {total}."

refill:
  done: "Recibes {amount} y tienes {chips} {chips|ficha|fichas}."
  not_offered: "Este casino no da recargas. {next}"
  used: "Ya usaste la recarga de hoy. Vuelve después de las 00:00 {zone}."
  not_needed: "La recarga te completa hasta {most}. Tienes {chips}, contando lo que tienes en juego, en tu banca o has cedido hoy. Vuelve cuando tengas menos."

borrow:
  asked: "Pides a {house} un crédito de {amount}. Si no hay respuesta, prueba más tarde."
  request: "<yellow>{player} pide {amount} de crédito a {house} y debe {debt} en total.</yellow> Para concederlo: `credit {account} {line} {name}`"
  has_credit: "Ya dispones de {left} a crédito: solo usa `bet AMOUNT`."
  too_soon: "Acabas de pedirlo. Espera {seconds}s."
  not_here: "Solo hay crédito donde la banca es de una casa. Mira `tables`."
  nobody: "Aquí no trabaja nadie que pueda conceder tanto. Prueba con menos, o mira `tables`."

loss_limit:
  none: "No tienes tope de pérdidas. Ponte uno con `losslimit AMOUNT`."
  shown: "Si pierdes {limit} en un día, se rechazan tus apuestas."
  loosens: "Pasará a {limit} en {hours} {hours|hora|horas}."
  ends: "Se acaba en {hours} {hours|hora|horas}."
  reached: "Llegaste a tu tope de pérdidas de {limit} al día. Se reinicia a las 00:00 {zone}. Mientras, puedes usar `watch`."

terms:
  changed: "<yellow>{player} cambia las reglas de {table}.</yellow>"
  losing: "<yellow>La banca de {table} pierde a la larga: el juego óptimo da a los jugadores un {edge}% de ventaja.</yellow>"
  agree: "Para ser banca con estas reglas, `agree`. Apostar también las aprueba. Si no, `leave`."
  agreed: "{player} aprueba las reglas."
  not_agreed: "A {player} le toca ser banca y aún debe aprobar las nuevas reglas con `agree`. Espera."
  nothing_to_agree: "No tienes cambios que aprobar. Mira `rules`."
  dealer_named: "Desde la próxima ronda, {name} reparte en {table}."
  unchanged: "En {table} ya se juega así. Mira `rules {table}`."
  confirm: "Los jugadores tendrían un {edge}% de ventaja y la banca perdería. Para seguir, repite el comando con {word} al final."
  player_edge: "Los jugadores tendrían un {edge}% de ventaja, que la caja convertiría en dinero real. Elige otras reglas, como {:classic}."
  barred: "{table} no acepta apuestas: sus reglas favorecen a los jugadores y hay caja. Habla con el staff o mira `tables`."
  not_yours: "Solo el anfitrión puede cambiar esta mesa, o la banca si es fija. Pídeselo o abre la tuya: `host`."
  only_on_opening: "La opción {option} se elige al abrir la mesa. Quítala o abre otra: `host`."
  players_bank: "En una partida privada no se puede cambiar quién es banca. Quita eso o mira `tables`."
  one_seat: "La banca rotativa requiere dos asientos y {table} tiene uno. Elige otra en `tables`."
  needs_classic: "El seguro requiere las reglas clásicas. Añade {:classic} o quítalo."
  how_many_decks: "Indica cuántas barajas, de 1 a 8, así: {:decks} 2."
  titled: "La mesa {name} ahora se llama {title}."
  bad_title: "Un título tiene hasta {most} letras, dígitos, espacios y ' & , . - Prueba otro."
  not_a_title: "Eso parece una frase del casino. Prueba un título con iniciales mayúsculas, sin números ni \"tú\", como El Jabalí Dorado."

standings:
  no_rounds: "Aún no has jugado ninguna ronda."
  round: "<gray>#{round} {table}:</gray> {results}"
  banked: "<gray>#{round} {table}:</gray> fuiste banca, {net}"
  stats: "Rondas: {rounds}, ganadas: {won}, apostado: {staked}.\nTotal {net}, mejor {best}, hoy contra la casa {today}."
  top: "{place}. {player}: {chips}"

leaders:
  profit: "<gold>Mayores ganancias {span}</gold>"
  win: "<gold>Mayor premio {span}</gold>"
  streak: "<gold>Mejor racha de victorias {span}</gold>"
  season: "de la temporada"
  week: "de la semana"
  today: "de hoy"
  line: "{place}. {player}: {score}"
  rounds: "{count} {count|ronda|rondas}"
  nobody: "Nadie todavía."

books:
  title: "<gold>Total {span}, {house}:</gold> {result}"
  figures: "Juego: {play}. Otros: {other}.\nSueldos: {wages}. Reembolsos: {refunds}.\n<gray>Prestado: {lent}. Devuelto: {repaid}.</gray>"
  table: "<gray>Mesa</gray> {name}: {net}"
  dealer: "<gray>Crupier</gray> {name}: {net}"
  other_table: "<gray>Otras mesas:</gray> {net} {button}"
  other_dealer: "<gray>Otros crupieres:</gray> {net} {button}"
  by_table: "<gold>Mesas {span}, {house}</gold>"
  by_dealer: "<gold>Crupieres {span}, {house}</gold>"
  line: "{name}: {net}<gray>, {rounds} {rounds|ronda|rondas}</gray>"
  rest: "El resto"
  no_rounds: "La casa no fue banca en ese periodo."
  page: "{title} {button}"
  rounds_on: "Rondas de {player} del {day}:"
  rounds_until: "Rondas de {player} hasta el {day}:"
  split: "dividida en {count} manos, {net}."
  insured: "con seguro, {net}."
  none_that_day: "No hay rondas de {player} del {day}. Prueba otro día."
  not_a_day: "\"{typed}\" no es un día. Usa {:today}, {:yesterday} o una fecha como 2027-01-31."
  not_in_history: "La ronda {round} no está en ese historial. Vuelve a empezar con `history`."

dispute:
  taken: "Tu reclamación de la ronda {round} espera respuesta. Te avisaremos aunque te desconectes."
  alert: "<yellow>{player} reclama la ronda {round} ({house}): {reason} Mira `disputes`</yellow>"
  waiting: "<yellow>Hay reclamaciones sin responder. Mira `disputes`.</yellow>"
  line: "<gray>#{round} {table}:</gray> {player}, {net} {buttons}\n{reason}"
  more: "<gray>Hay otras.</gray> {button}"
  none: "No hay reclamaciones pendientes."
  none_of_theirs: "No tienes reclamaciones de {player}. Mira `disputes`."
  not_open: "{player} no tiene reclamación pendiente de la ronda {round}. Mira `disputes`."
  one_at_a_time: "Tu reclamación de la ronda {round} sigue pendiente. Espera la respuesta o habla con el staff."
  answered: "Tu reclamación de la ronda {round} ya tuvo respuesta. Si no te basta, habla con el staff."
  closed: "Desestimas la reclamación de {player} de la ronda {round}."
  upheld: "Se aceptó tu reclamación de la ronda {round} y se te reembolsó lo perdido."
  dismissed: "Se desestimó tu reclamación de la ronda {round}."
  dismissed_because: "Se desestimó tu reclamación de la ronda {round}: {reason}"
  enough: "Has llegado al límite de reclamaciones de hoy ({most}). Prueba mañana o habla con el staff."

lookup:
  balance: "{player} tiene {chips} {chips|ficha|fichas}, contando {held} en juego."
  credit: "Línea de crédito: {line}. Deuda: {debt}."
  history: "Últimas rondas de {player}. Para ver una entera: `round NUMBER`"
  no_rounds: "{player} no tiene rondas que mostrar."
  banked: "<gray>#{round} {table}:</gray> fue banca, {net}"
  stats: "{player}, en todas las mesas:"
  stats_at: "{player} en {house}, dentro de su historial general reciente ({rounds} {rounds|ronda|rondas}):"
  bans: "Vetos de {house} ({count}): {players}"
  hired_by: "Crupieres de {house} ({count}): {players}"
  no_bans: "Nadie tiene veto."
  no_dealers: "Nadie tiene contrato."
  not_your_guest: "{player} no ha tenido trato con tu casa. Pregunta al staff."

record:
  title: "<gold>Ronda {round} en {table}, terminada el {day} {time} {zone}</gold>"
  practice: "<gray>Se jugó con fichas de práctica.</gray>"
  partial: "<gray>No se guardaron todas sus jugadas.</gray>"
  no_moves: "<gray>Se jugó cuando aún no se guardaban las jugadas.</gray>"
  line: "<gray>{time}</gray> {what} <gray>{how}</gray>"
  bet: "{player} apuesta {amount}"
  cancel: "{player} recupera una apuesta de {amount}"
  cards: "{player} recibe {cards}"
  check: "{player} tira por {purpose}: {total} vs CD {dc} {verdict}"
  cheat: "{player} hace trampa sin que se note, {doing}{effect}"
  caught: "Descubren a {player} {doing}"
  switched: ": {old} pasa a ser {new}"
  moved: ": {amount} en la apuesta"
  glimpse: "Seguridad se fija en {player}: {sign}"
  result: "{player}, apuesta de {stake}{hand}: {result}"
  holding: " con {cards}"
  voided: "{by} la anuló: {reason}"
  proven: "Se probó que {player} hizo trampa, y tuvo que devolver {amount}."
  refund: "{by} reembolsó {amount} a {player}: {reason}"
  refunded: "{by} reembolsa a {player} su pérdida de {amount} en la ronda {round}: {reason}"
  returned: "<yellow>{player} devuelve {amount}, que ganó con trampas en la ronda {round}.</yellow>"
  returned_owing: "<yellow>{player} debe devolver {amount}, que ganó con trampas en la ronda {round}, y queda debiendo {owed}.</yellow>"
  repaid: "{player} te paga {amount} de lo que ganó con trampas."
  no_such_round: "No existe la ronda {round}. Mira `history`."
  not_over: "La ronda {round} no ha terminado. Mira `hand`."
  not_yours: "No estuviste en la ronda {round}. Mira `history` o pregunta al staff."
  was_practice: "La ronda {round} se jugó con fichas de práctica. Mira `round {round}`."
  past_season: "La ronda {round} es de otra temporada, cuyos saldos ya no existen. Mira `round {round}`."
  already_refunded: "{player} ya recibió un reembolso por eso. Mira `round {round}`."
  no_loss: "{player} no perdió nada en la ronda {round}. Mira `round {round}`."
  nothing_noticed: "No has notado nada en {player}. Reinténtalo si notas algo."

did:
  hit: "{player} pide"
  stay: "{player} se planta"
  double: "{player} dobla"
  split: "{player} divide"
  surrender: "{player} se rinde"
  insure: "{player} asegura por {amount}"
  decline: "{player} rechaza el seguro"
  draw: "{player} juega una última mano por la mitad"
  press: "{player} juega una última mano por todo"

how:
  typed: "(por escrito)"
  click: "(con clic)"
  timeout: "(tiempo agotado)"
  left: "(dejó la mesa)"
  dealer: "(lo decidió el crupier)"

dice:
  one: "{player} tira {dice}: <yellow>{total}</yellow>"
  several: "{player} tira {dice}: <yellow>{total}</yellow> <gray>({rolled})</gray>"
  not_dice: "\"{typed}\" no vale. Prueba `roll 2d6+1`: hasta {dice} {dice|dado|dados} de 2 a {sides} caras, sumando o restando hasta {bonus}."
  too_soon: "Deja descansar los dados. Reinténtalo en {seconds}s."
  no_position: "Este servidor no sabe quién está cerca de ti. Usa `join` o `watch` y tira en esa mesa."

social:
  opened: "Tu mesa está abierta. Tus amigos entran con `join {table}`."
  invitation: "{host} te invita a jugar: `join {table}`"
  invited: "Invitas a {player}."
  new_host: "Ahora {player} organiza la partida."
  restacked: "{player} ahora tiene {amount} {amount|ficha|fichas} de práctica."

tournament:
  terms: "<gold>¡Torneo en {table}!</gold> Entrada: {amount} {amount|ficha|fichas}.{added}\n{hands} {hands|mano|manos} contra el crupier, con {points} {points|punto|puntos} por cabeza. Mira `rules {table}`.\n{split}\nInscritos: {count}. {button}"
  added: " La casa añade {amount}."
  split: "<gray>Premios: {first}, {second} y {third}% del bote, o todo al ganador con menos de {least}.</gray>"
  opened: "Cuando estén inscritos: `tournament start`"
  entered: "Estás dentro. En depósito: {amount} {amount|ficha|fichas}. Inscritos: {count}. {button}"
  new_entrant: "<gray>{player} se inscribe. Inscritos: {count}.</gray>"
  withdrawn: "Te retiras y recuperas {amount} {amount|ficha|fichas}."
  dropped: "Quedas fuera del torneo y recuperas tu entrada. {why}"
  begins: "<gold>¡Empieza el torneo!</gold> Inscritos: {count}. Bote: {amount} {amount|ficha|fichas}."
  final_begins: "<gold>Empieza la final.</gold> `watch {table}`"
  seated: "Juegas en {table}: {hands} {hands|mano|manos}, {points} {points|punto|puntos}, apuestas de {min} a {max}. {goal}"
  goal_final: "Gana quien más puntos tenga."
  goal_heat: "Plazas para la siguiente fase: {places}."
  finish_first: "Tu asiento en {table} está listo, y apuesta el mínimo hasta que acabes aquí."
  bye: "Pasas esta fase sin jugar."
  your_bet: "<green>Te toca apostar.</green> Puntos: {points}. Tiempo: {seconds} s."
  bets: "<gray>Apuestas:</gray> {first}"
  bet_kept: "Tu apuesta de {amount} se hará en tu turno."
  bet_stands: "En un torneo, tu apuesta de {amount} es firme. Espera las cartas."
  played_for: "<yellow>Hasta que vuelvas, tu asiento apuesta {min} y se planta.</yellow> {button}"
  stack: "En el torneo tienes {points} {points|punto|puntos}."
  standings: "<gold>{table} {played}/{hands}:</gold> {leader}"
  last_hand: "<gold>¡Última mano!</gold>"
  extra_hand: "<gold>¡Empate!</gold> Mano extra {number} de hasta {most}: {players}"
  knocked_out: "{player} no llega a la apuesta mínima y queda fuera."
  barred: "{player} ya no puede jugar y queda fuera."
  through: "<gold>Pasan:</gold> {players}"
  through_by_lot: "<gold>El empate se sortea. Pasan:</gold> {players}"
  wait_for_others: "Tendrás asiento cuando acaben las demás mesas. Mientras: `watch {table}`"
  champion: "<gold>¡{players} gana el torneo y {amount} {amount|ficha|fichas}!</gold>"
  champions: "<gold>¡El título se comparte: {players}!</gold>"
  result: "Tu puesto: {place} de {count}. En total: {net} ({chips} {chips|ficha|fichas})"
  running: "<gold>Siguen: {left} de {count}.</gold> Bote: {amount}."
  last_won: "El último pagó: {winners}"
  cancelled: "<yellow>El torneo se cancela.</yellow>"
  returned: "Recuperas tu entrada: {amount} {amount|ficha|fichas}."
  listed: "`watch {table}` torneo, {seated}/{seats} asientos"
  rules: "Solo puntos del torneo. Se apuesta por turnos."
  record: "<gray>Se jugó por puntos, en el torneo {number}.</gray>"
  titles: "<gold>Campeones de esta temporada</gold>"
  title_count: "{count} {count|título|títulos}"
  broken: "<red>El torneo {number} falló, y se canceló y reembolsó. Mira el registro del daemon.</red>"
  owner_cancelled: "<yellow>{player}, dueño de una casa, canceló el torneo {number} en pleno juego.</yellow>"
  none: "Aquí no hay torneo abierto. El staff o un dueño puede abrir uno."
  which: "Hay uno en varios servidores. Añade su mesa: {names}."
  pay_is_off: "El staff desactivó los pagos, así que un torneo no puede tener entrada ni premio de un dueño."
  one_at_a_time: "Este servidor ya tiene un torneo, en {table}. Mira `tournament`."
  bad_table: "{table} no sirve. Elige en `tables` una mesa de una casa, con dos asientos o más."
  prize_too_big: "El mínimo o el límite de pérdidas de la casa permite un premio de {most}. Prueba eso o menos."
  full: "El torneo está lleno, con {most}. Puedes mirar: `watch`"
  short: "La entrada es {amount} y tienes {chips} {chips|ficha|fichas}. Prueba cuando te alcance."
  name_buy_in: "La entrada es ahora de {amount} {amount|ficha|fichas}. Para pagarla: `enter {amount}`"
  already_in: "Ya te has inscrito. Mira `tournament`."
  not_in: "No estás en ningún torneo. Mira `tournament`."
  has_begun: "El torneo ya ha empezado. Mira `tournament`."
  too_few: "Hacen falta dos que puedan jugar, y hay {count}. Espera, o `tournament cancel`."
  not_your_table: "{table} es una mesa de torneo, y no tienes asiento. Prueba `watch {table}`."
  every_hand: "En un torneo se juegan todas las manos. Para ausentarte, `leave`."
  yet_to_bet: "{player} aún no ha apostado. Espera."
  contending: "Juegas este torneo, así que no puedes dirigirlo. Habla con el staff."
  terms_fixed: "{table} es una mesa de torneo y no se puede cambiar. Espera, o `tournament cancel`."
  was_points: "La ronda {round} se jugó por puntos de torneo. Habla con el staff."
  no_top_up: "Los puntos de un torneo no se recargan. Mira `tournament`."
  bet_warning: "<yellow>En {seconds} s, apuestas {min}.</yellow>"

fair:
  opened: "<gray>Nuevo compromiso {commitment}. Usa `seed WORD`</gray>"
  shown: "<gray>Compromiso {commitment}. Usa `seed WORD`</gray>"
  next: "<gray>Las próximas rondas tienen otro compromiso: {commitment}</gray>"
  aside: "{commitment}"
  new_book: "Nuevo compromiso"
  seeded: "<gray>{player} añade la palabra {word}.</gray>"
  proof: "Comprobante de la ronda {round}: {proof}"
  check: "Verificar"
  page: "Página"
  copy: "Copiar"
  copy_part: "Copiar {part}/{parts}"
  no_rounds: "Ninguna de tus últimas rondas fue en una mesa verificable. Para otra, usa `proof ROUND`."
  unproved: "La ronda {round} no fue en una mesa verificable: no tiene comprobante."
  not_finished: "No hay una ronda {round} terminada. El comprobante llega al acabar la ronda."
  not_yours: "La ronda {round} fue en otra mesa y no participaste."
  not_here: "Esta mesa no admite palabras. Prueba `host fair`."
  not_a_word: "Una palabra lleva de 1 a {most} letras (A-Z, sin ñ ni tildes) o dígitos."
  between_rounds: "Da tu palabra cuando acabe esta ronda."
  one_word: "Ya diste tu palabra para esta ronda."
  not_with: "Una mesa verificable no admite la opción {part}."

shift:
  started: "Empieza tu turno en {table}."
  queued: "Estás de turno en {table}. Te avisaremos cuando te toque."
  takes_over: "{dealer} toma las cartas."
  leaves: "{away} deja las cartas."
  stands_in: "{away} no está, así que {dealer} termina la ronda."
  cue_deal: "Van llegando apuestas. Cuando quieras: {button}"
  cue_reveal: "Ya jugaron todos. Cuando quieras: {button}"
  tipped: "{player} da {amount} de propina a {dealer}."
  so_far: "Hasta ahora en {table}. Rondas: {rounds}, apostado: {turnover}.\nLa casa: {net}. Propinas: {tips}. Sueldo: {wages}."
  summary: "Fin del turno en {table}. Rondas: {rounds}, apostado: {turnover}.\nLa casa: {net}. Propinas: {tips}. Sueldo: {wages}."
  cue_card: "Cuando quieras servir a {player}: {button}"
  by_hand: "Tras el reparto, cada carta espera ahora tu clic. `shift cards off` lo desactiva."
  not_by_hand: "Los jugadores reciben sus cartas en cuanto las piden."

managed:
  own_house: "la casa"
  casino: "El casino"
  "off": "sin límite"
  limit: "Desde la próxima ronda, {table} acepta de {min} a {max}."
  wage: "Los crupieres de {table} ganan {amount} por ronda."
  placed: "{table} está en {place}, con un alcance de {radius} {radius|bloque|bloques}."
  built: "La mesa {table} queda construida frente a ti. Estás en el puesto del crupier."
  unbuilt: "La mesa {table} se desmonta y sigue por chat donde estaba."
  unplaced: "En {table} se puede jugar desde cualquier lugar."
  opened: "{what} abre al público."
  closed: "{what} cierra. Las rondas en curso se terminarán."
  set: "{key} ahora: {value}."
  pay_on: "Los jugadores pueden pagarse entre sí."
  pay_off: "Los jugadores no pueden pagarse entre sí."
  voided: "<yellow>{player} anula la ronda: {reason}</yellow>"
  owner: "{house} es ahora de {player}, que le pone fondos con `bank add AMOUNT`."
  table_added: "La mesa {table} está abierta, con apuestas de {min} a {max}."

bank:
  shown: "Banca de {house}: {bank}, hoy {today}.\n<gray>En juego: {held}. Prestado: {lent}.</gray>"
  granted: "{by} da {amount} {amount|ficha|fichas} a {player}."
  taken: "{by} le quita {amount} {amount|ficha|fichas} a {player}."
  reason: "<gray>Motivo: {reason}</gray>"

personnel:
  hired: "{player} ahora reparte para {house}."
  how_to_deal: "Empieza con `shift start`. Mira `help dealer`."
  fired: "{player} ya no reparte para {house}."
  banned: "{player} recibe un veto de {house}. {reason}"
  unbanned: "{player} ya no tiene el veto de {house}."
  excluded: "Te excluyes de todas las mesas. Días: {days}. Nadie puede deshacerlo."

halt:
  floor: "su banca llegó a la reserva mínima"
  daily_loss: "alcanzó su límite diario de pérdidas"
  empty: "su banca no puede cubrir una apuesta"

alert:
  halted: "<red>Apuestas detenidas en {house}: {why}. Banca: {bank}.</red>"
  voided: "<yellow>{player}, que posee una casa, anuló la ronda {round}: {reason}</yellow>"
  losing: "<yellow>La casa pierde dinero en {tables}: quien juega bien tiene un {edge}% de ventaja. Ejecuta companion odds para ver soluciones.</yellow>"
  suspect: "<yellow>{player} tiene una restricción de {house}, por: {evidence}</yellow>"
  pending: "<red>Para el staff: {transfer} Mira `pending`.</red>"
  free_chips: "<yellow>Fichas gratis dadas antes: {total}. Los jugadores solo canjean lo que compraron, hasta que las retires con `take` o actives cashier.allow_free_chips.</yellow>"
  cashier_closed: "<yellow>La caja está cerrada hasta que el staff use `cashier open`.</yellow>"
  frozen_full: "<red>Juego detenido: el disco está lleno ({error}). Libera espacio y se reanudará.</red>"
  frozen_locked: "<red>Juego detenido: otro programa bloqueó el registro contable ({error}). Ciérralo y se reanudará.</red>"
  frozen_disk: "<red>Juego detenido: no se puede escribir el registro contable ({error}). Revisa el disco y los permisos, y se reanudará.</red>"
  frozen_damaged: "<red>Juego detenido: el registro contable está dañado ({error}). Detén el servicio, ejecuta companion audit y restaura una copia de seguridad.</red>"
  frozen_inconsistent: "<red>Juego detenido: el registro contable se contradice ({error}). Detén el servicio y ejecuta companion audit.</red>"
  frozen_lost: "<red>Juego detenido: {error}. Detén el servicio. Su log indica qué se guardó y cómo restaurarlo.</red>"
  out_of_reach: "<red>Juego detenido en {server}, que lleva un minuto sin responder. Mira el log del servicio.</red>"
  in_reach: "<green>Sigue el juego: {server} vuelve a responder.</green>"
  lone_server: "el servidor de Minecraft"
  backup_failed: "<red>Falló la copia de seguridad diaria; se reintentará en una hora. {why}</red>"
  table_broken: "<red>La mesa {table} falló, devolvió las apuestas y cerró. Mira el log del servicio y luego usa `open {table}`.</red>"
  feature_off: "<red>{feature}: sin servicio en {server}. {why}</red>"
  one_sided: "<red>El mundo y el libro no coinciden, y la caja está cerrada. Transferencias solo en el libro: {lost}. Solo en el mundo: {found}. Mira `pending`.</red>"
  uncounted: "<red>El mundo y el libro difieren en transferencias que no se pueden listar. Restaura el que esté desfasado, o acéptalo con `cashier open`.</red>"
  unsettled: "La caja sigue cerrada hasta resolver las transferencias que solo constan en el mundo o en el libro. Mira `pending`."
  rate_changed: "<yellow>El cambio de la caja pasó de {old} a {new}, lo que altera el valor de cada ficha. Está cerrada hasta que lo repongas o lo aceptes con `cashier open`.</yellow>"
  cashier_nowhere: "<yellow>En una red, la caja solo funciona en los servidores de cashier.servers, y no hay ninguno.</yellow>"
  unheard: "<yellow>Se ignoró una orden de {shown}, porque el chat no mostraba una cuenta. Mira el registro del demonio.</yellow>"

reload:
  done: "Configuración recargada. Las nuevas reglas rigen desde la próxima ronda de cada mesa."
  failed: "<red>Sigue vigente la configuración anterior. {why}</red>"
  needs_restart: "Cambiar el directorio o la lista de servidores requiere reiniciar."

odds:
  players: "En {table}, el juego óptimo da a los jugadores un {edge}% de ventaja."
  banker: "En {table}, la banca tiene un {edge}% de ventaja sobre el juego óptimo."

skill:
  intelligence: "Inteligencia"
  wisdom: "Sabiduría"
  charisma: "Carisma"
  dexterity: "Destreza"
  deception: "Engaño"
  perception: "Percepción"
  insight: "Perspicacia"
  sleight: "Juego de manos"
  tools: "(herramientas)"

trait:
  gambler: "Tahúr profesional."
  device: "Tiene un aparato."
  contact: "Tiene un contacto interno."
  distracted: "Distracción."
  intoxicated: "Ebriedad."

sheet:
  shown: "{player}: {entries}"
  blank: "{player} tiene +0 en todo."
  modifier: "{skill} {modifier}."
  for_scene: "<gray>Dura mientras siga quien dirige.</gray>"
  for_checks: "<gray>Dura mientras siga quien dirige, y no vale para trampas, conteo ni juego rápido.</gray>"

check:
  rolled: "{player}, {skill}: {dice} {modifier} = {total} vs CD {dc} {verdict}"
  for_gm: "<gray>({purpose})</gray> {player}, {skill}: {dice} {modifier} = {total} vs CD {dc} {verdict}"
  one_die: "{die}"
  two_dice: "{die} <gray>(de {dice})</gray>"
  success: "<green>✔</green>"
  failure: "<red>✘</red>"
  rival: "{player}, {skill}: {dice} {modifier} = {total}"
  contest_won: "{player} se impone a {other}."

think:
  recalled:
    - "Recuerdas el consejo de {dealer}: «<green>{move}</green>. {because}»"
    - "{dealer} te dijo una vez: «<green>{move}</green>. {because}»"
  blank:
    - "Te quedas en blanco."
    - "Esta la sabías, pero no te viene a la cabeza."
  insurance: "El seguro protege una mano, pero a la larga gana la casa."
  worse_rule: "<yellow>Tu ojo experto lo nota: {rule}</yellow>"

worse:
  cards: "se reparte con {value}."
  decks: "{decks} {decks|baraja|barajas}"
  aces: "los ases ayudan menos de lo normal."
  dealer_stands_on: "el crupier se planta con {value}."
  dealer_hits_soft: "el crupier pide con manos suaves."
  dealer_21_wins: "el 21 del crupier gana a todo."
  dealer_peeks: "el crupier no mira si tiene blackjack."
  ties: "el empate pierde."
  double: "no se puede doblar."
  split: "no se puede dividir."
  split_hands: "solo se divide hasta {value} {value|mano|manos}."
  double_after_split: "se limita doblar tras dividir."
  two_card_21_after_split: "el 21 tras dividir paga menos."
  surrender: "no se permite rendirse."
  insurance: "no hay seguro."
  charlie_cards: "el Charlie es más difícil, o no existe."
  twenty_one: "el 21 solo paga {value}."
  two_card_21: "el 21 natural solo paga {value}."
  charlie: "el Charlie solo paga {value}."

count:
  lost:
    - "Se te escapan los números. Pierdes la cuenta."
    - "Tintinea una copa y pierdes la cuenta."
  favourable: "Según tu cuenta, el zapato es <green>favorable</green>."
  neutral: "Según tu cuenta, el zapato es <yellow>neutro</yellow>."
  unfavourable: "Según tu cuenta, el zapato es <red>desfavorable</red>."
  raise: "Según tu cuenta, conviene subir la apuesta."
  hold: "Según tu cuenta, no es momento de subir la apuesta."
  edge: "Contar te despeja: ventaja en tu próximo `think`."
  pro: "Estás en tu salsa: +2 en tus próximas tres pruebas."

method:
  mark: "marcando cartas"
  collude: "conspirando con el crupier"
  device: "usando un aparato"
  switch: "cambiando una carta"
  shuffle: "amañando la baraja"
  team: "haciendo señas a cómplices"
  chips: "moviendo fichas"
  peek: "espiando la carta oculta"
  shuffler: "trucando la barajadora"

cheat:
  next_is_low: "Según las marcas, viene una carta baja: de 2 a 6."
  next_is_middle: "Según las marcas, viene una carta media: de 7 a 9."
  next_is_high: "Según las marcas, viene una carta alta: un diez o un as."
  next_cards: "Ahora vienen: {cards}"
  hidden_card: "La carta oculta es {card}."
  stacked: "La primera carta de {player} será un as o un diez."
  switched: "Escondes {card} en la manga. Ahora: {hand}"
  added: "Deslizas {amount} más en tu apuesta."
  taken_back: "Retiras con disimulo {amount} de tu apuesta."
  asked: "Haces la seña a {partners} y esperas respuesta."
  offer_collude: "{player} te pide en voz baja que le soples la carta oculta. {button}"
  offer_team: "{player} te pide en voz baja ayuda para contar cartas. {button}"
  agreed: "{player} se suma."
  pact_stands: "{why} Cuando convenga: `cheat {method}`"
  distracted:
    - "{player} vuelca una copa y {dealer} vuelve la cabeza."
    - "{player} cuenta una larga historia y {dealer} no puede evitar escuchar."
  undistracted:
    - "{player} arma un alboroto. {dealer} ni levanta la vista."
    - "{player} señala la puerta. {dealer} no aparta los ojos del tapete."
  caught:
    - "<red>{dealer} agarra una muñeca: ¡descubre a {player} {doing}!</red>"
    - "<red>“Te vi”, dice {dealer}. ¡Descubren a {player} {doing}!</red>"
    - "<red>La mesa enmudece. ¡Descubren a {player} {doing}!</red>"
  hand_forfeit: "{player} pierde su apuesta."
  fined: "{player} paga {amount} de multa."
  proven: "<red>Corre la voz en la mesa: se ha probado que {player} estuvo {doing}.</red>"

need:
  shoe: "Eso requiere un zapato de cartas, y esta mesa usa dados. Mira `tables`."
  device: "Eso requiere un aparato, que el staff puede dar a tu personaje. Pídelo o mira `help roleplay`."
  contact: "Eso requiere un contacto interno de turno. Habla con el staff o mira `help roleplay`."
  insider: "Eso requiere un crupier humano que acepte, o un contacto interno de turno. Mira `help roleplay`."
  the_deck: "Solo puede hacerlo el crupier, o quien tenga un contacto interno de turno. Mira `help roleplay`."
  partners: "Nombra de 1 a {most} {most|cómplice|cómplices} en línea: `cheat team NAME`"

moment:
  own_turn: "Solo puedes hacerlo cuando te toque. Espera."
  between_rounds: "Solo puedes hacerlo entre rondas. Espera a que acabe esta."
  cards_out: "Necesitas una mano en juego, con la carta oculta aún tapada. Prueba cuando tengas cartas."
  before_paying: "Solo puedes hacerlo en la pausa antes del pago de tu mano. Espera al recuento de fichas."

sign:
  spread: "apuestas que solo suben con la cuenta"
  winning: "ganancias muy improbables"
  signals: "señas entre cómplices"
  handling: "manipular cartas o fichas"
  distracting: "distraer al crupier"
  lingering: "demasiado tiempo en la mesa"
  electronics: "aparatos ocultos"
  employee: "tratos con un empleado"

suspicion:
  remark:
    - "{dealer} te observa. “Vaya noche llevas.”"
    - "{dealer} murmura: “Las manos donde pueda verlas, por favor.”"
    - "{dealer} te mira, y luego a alguien junto a la puerta."
  restricted: "<yellow>{dealer}: “Por ahora, no más de {max} por mano para ti.”</yellow>"
  proven: "se le vio {doing}"
  piece: "{what} <gray>({table} #{round})</gray>."
  line: "{player}, sospecha {heat}: {evidence}"
  nobody: "Nadie está bajo sospecha."

response:
  grounds: "Hecho. Indicios contra {player}: {evidence}"
  dealer_changed: "{dealer} releva a {away} y toma las cartas."
  will_shuffle: "Se barajará al acabar esta ronda."
  footage_cheating: "La grabación lo confirma: {evidence}"
  footage_no_cheating: "La grabación no muestra trampas: {evidence}"
  footage_unclear: "La grabación no es clara: {evidence}"
  questioned: "{dealer} te lleva aparte y te pregunta por: {evidence}"
  believed: "La versión de {player} se sostiene."
  doubted: "La versión de {player} se desmorona."
  refused: "<yellow>{dealer} se niega a atenderte. Minutos: {minutes}. Motivos: {evidence}</yellow>"
  pardoned: "{player} queda libre de sospechas y de restricciones."

quick:
  opening: "Empiezas la velada con {amount}. Las primeras manos:"
  pressure: "La presión crece. ¿Cómo la afrontas? {buttons}"
  level: "Uno a uno. ¿Última mano por la mitad o por todo ({amount})? {buttons}"
  final: "Tú: {cards} {total}. {dealer}: {dealer_cards} {dealer_total}."
  settled: "Termina la velada: {net} ({chips} {chips|ficha|fichas})"
  overheard: "<gray>{player} pasa la velada jugando: {net}</gray>"

scene:
  parts: "<gray>Rol aquí: {parts}. Mira `help roleplay`.</gray>"
  menu_think: "Pensar: {buttons}"
  menu_count: "Contar: {buttons}"
  menu_cheat: "Trampas: {buttons}"
  counting_out:
    - "<gray>{dealer} cuenta fichas…</gray>"
    - "<gray>{dealer} repasa las manos…</gray>"
    - "<gray>{dealer} se acerca la bandeja…</gray>"
  overheard: "<gray>Todos pudieron leerlo en el chat. El botón […] es privado.</gray>"
  gm: "{player} es máster de esta mesa."
  no_gm: "Esta mesa ya no tiene máster."
  gm_cannot_bet: "Como máster no puedes jugar en esta mesa. Primero, `resign`."
  players_only: "Eso no es para quien dirige la mesa. Mira `help roleplay`."
  part_off: "Esta mesa no tiene activada la opción {part}. Busca otra en `tables`."
  part_not_allowed: "El staff no permite la opción {part} en las mesas de los jugadores. Quítala."
  already_tried: "Ya se usó el único intento. Espera otra ocasión."
  no_choice: "No hay nada que elegir. Mira `hand`."
  dice: "Eso requiere un zapato de cartas: los dados no tienen memoria. Mira `tables`."
  fresh_shoe: "Se acaba de barajar y no hay nada que contar. Espera a que salgan cartas."
  seen_too_little: "Viste el {seen}% de las cartas repartidas y necesitas el {needed}%. Espera a ver más o a que se baraje."
  gamblers_only: "Solo un tahúr profesional puede hacerlo. Prueba `count read`."
  watched: "{player} está bajo vigilancia y no puede intentar nada por ahora. Espera un poco."
  no_offer: "{player} no te ha pedido nada. Espera a que lo haga."
  name_a_seat: "Nombra a alguien de la mesa que vaya a recibir cartas: `cheat shuffle NAME`"
  no_such_card: "No tienes esa carta. Elige una de `hand`."
  stake_cannot_grow: "Los límites o el saldo disponible no dejan subir esa apuesta. Prueba en otra mano."
  nothing_to_move: "En esa mano no hay nada que ganar. Prueba en otra."
  cannot_pay_fine: "Si te descubren, pagarías {fine} además de tu apuesta, y no te alcanza. Vuelve con más fichas."
  nobody_to_cheat: "Aquí no hay a quién engañar. Espera a que alguien se siente."
  outranked: "Lo decidió alguien de mayor rango, y nadie más puede suavizarlo. Pídeselo."
  no_evidence: "No tienes indicios para actuar. Mira `suspects`."
  nothing_new: "No hay indicios nuevos para eso. Mira `suspects`."
  house_tables_only: "Eso es para las mesas de una casa. Mira `help security`."
  hand_first: "Termina antes tu partida actual. Mira `hand`."
  quick_first: "Termina antes tu partida rápida. Mira `hand`."
  quick_cooldown: "Ya jugaste tu partida rápida. Horas hasta la próxima: {hours}. Mientras, `bet AMOUNT`."
  quick_range: "La partida rápida va de {min} a {max}. Prueba `quick {min}`."
  not_that_stage: "No tienes una partida rápida que espere eso. Mira `help roleplay`."
  gm_offer: "{host} te pide ser máster en {table}: `gm accept {table}`"
  gm_asked: "Se le ha pedido a {player} ser máster."
  gm_not_asked: "Nadie te ha pedido ser máster en {table}. Pregunta a su anfitrión."
  gm_elsewhere: "{player} dirige otra escena. Pídele que use `resign`."
  menu_about: "<gray>{about}</gray>"
  spoken: "{dealer}: {words}"
  spoken_by: "Lo dice quien dirige el juego, {player}"
  own_rival: "Nadie tira contra sí mismo. Nombra a otra persona."
  modifier_bound: "Quien dirige puede poner de -{most} a +{most}. Para más, pregunta al staff."
  trait_bound: "Solo el staff puede cambiar esto: {trait} Pregúntale."
  no_secrets: "Ahora no hay nada que intentar. Vuelve a mirar en tu turno."

cashier:
  name: "La caja"
  items: "× {item}"
  server_money: "en dinero del servidor"
  creditor: "la caja"
  none: "Este casino no tiene caja. Pide al staff que te dé o canjee fichas."
  closed: "La caja está cerrada. Prueba luego o habla con el staff."
  player_edge: "La caja está cerrada mientras una mesa de la casa favorezca a los jugadores. El staff puede activar cashier.allow_player_edge."
  elsewhere: "Solo hay caja en {servers}. Ve allí."
  busy: "Antes debe resolverse otra transferencia tuya. Espera y, si tarda, avisa al staff."
  in_lots: "Se cambian fichas en lotes de {lot}. Usa un múltiplo."
  too_much: "El máximo por transferencia es de {most} {most|ficha|fichas}. Prueba con eso o con menos."
  daily_limit: "Tu límite diario solo permite {most} {most|ficha|fichas} más. Se reinicia a las 00:00 {zone}."
  bought: "Compras {amount} {amount|ficha|fichas} por {money} {currency} ({chips} {chips|ficha|fichas})."
  bought_part: "Solo se pudo cobrar {money} {currency}, así que recibes {amount} {amount|ficha|fichas} ({chips} {chips|ficha|fichas})."
  cashed_out: "Canjeas {amount} {amount|ficha|fichas} por {money} {currency} ({chips} {chips|ficha|fichas})."
  failed_too_little: "No te alcanza el dinero. No se cobró nada. Prueba con menos fichas."
  failed_too_rich: "El servidor no puede contar tanto dinero. Conservas tus fichas. Prueba con menos."
  failed_offline: "No estabas en línea para la transferencia. No se movió nada. Reinténtalo."
  failed_no_currency: "El servidor no conoce la moneda de la caja. No se movió nada. Avisa al staff."
  failed_no_balance: "La caja no puede leer tu saldo y sigue cerrada. No se movió nada. Avisa al staff."
  failed_unreadable: "La caja no pudo leer la respuesta del servidor. No se movió nada. Avisa al staff."
  failed_too_many: "El servidor no entrega tanto de una vez; conservas tus fichas. Canjea menos y pide al staff que ajuste cashier.stack_size."
  failed_miscounts: "Este servidor, como Folia, no puede contar objetos, así que no sirven para comprar fichas. No se cobró nada."
  failed_not_moved: "El servidor rechazó la transferencia. No se movió nada. Avisa al staff."
  unknown_interrupted: "se interrumpió"
  unknown_unreadable: "no se pudo leer la respuesta del servidor"
  unknown_mismatch: "el saldo no cambió como debía"
  unknown_rollback: "el mundo volvió a un momento anterior, por una caída o una restauración"
  unknown_server_gone: "su servidor ya no está en la configuración"
  unknown_since_backup: "es posterior a la copia restaurada, así que es probable que el dinero se moviera"
  unknown_restore: "estaba en curso en la copia restaurada"
  purchase: "#{number}, {player} compra {amount} {amount|ficha|fichas} por {money} {currency}: {why}."
  payout: "#{number}, {player} canjea {amount} {amount|ficha|fichas} por {money} {currency}: {why}."
  held: "<yellow>Transferencia {transfer} El importe queda retenido hasta que el staff la resuelva.</yellow>"
  pending_line: "{transfer}"
  pending_count: "Pendientes: {count}. Si el dinero se movió, `resolve NUMBER done`. Si no, `resolve NUMBER undone`."
  nothing_pending: "No hay transferencias pendientes."
  not_pending: "La transferencia {number} no está pendiente. Mira `pending`."
  resolved_done: "La transferencia {number} de {player} se da por hecha."
  resolved_undone: "La transferencia {number} de {player} se da por anulada."
  failed_destroys: "Este servidor podría destruir objetos al pagar, y la caja está cerrada. No se movió nada. Avisa al staff."
  cashed_out_part: "Solo cabían {money} {currency}, así que canjeas {amount} {amount|ficha|fichas} y conservas el resto ({chips} {chips|ficha|fichas})."
  failed_no_room: "Tu inventario está lleno, así que conservas tus fichas. Libera un hueco y prueba otra vez."
  failed_creative: "La caja no atiende en modo creativo. No se movió nada. Cambia de modo y prueba otra vez."
  failed_unsettled: "La caja está cerrada hasta que el personal resuelva unas transferencias. No se movió nada. Prueba más tarde."
  only_paid_in: "Aún circulan fichas gratis, así que solo puedes canjear lo que compraste: {most}. Pregunta al personal por el resto."
  unknown_world_only: "consta en el mundo y no en este libro, así que el dinero probablemente se movió"

feature:
  buttons: "Botones de un clic"
  bars: "Barras de acción"
  clocks: "Relojes de turno"
  dialogs: "Deslizadores de apuesta"
  tables: "Mesas construidas"
  cashier: "Caja"

off:
  chosen: "La configuración no lo pide aquí."
  missing: "El servidor no responde a /{command} como el juego. A Folia le faltan comandos; en otros, evita que un plugin lo bloquee."
  not_a_trigger: "El objetivo bj no es un trigger. Usa /scoreboard objectives remove bj."
  not_logged: "Los clics no llegan al log. Usa /gamerule {rule} true."
  plugin_scoreboard: "Hasta la 1.18.1, el marcador de un plugin anula los clics, salvo que /bj funcione. Actualiza el servidor o mira chat.slash."
  no_dialogs: "Requiere Minecraft 1.21.6 o posterior."
  broadcast: "Cada cambio se anunciaría a los ops. Pon broadcast-rcon-to-ops=false en server.properties y reinicia el servidor."
  blocked: "La mesa cerca de {place} no se pudo dibujar y se juega en el chat. Permite allí entidades display e interaction en los plugins de protección y antilag."
  no_world: "El servidor no responde por la dimensión {dimension}, y su mesa se juega en el chat. Corrige su lugar o constrúyela de nuevo."
  fault: "Falló el dibujo, y las mesas se juegan en el chat. Informa del error del log del servicio."
  destroys: "Purpur destruiría los objetos que no quepan. Pon disable-give-dropping: false en purpur.yml y reinicia el servidor."
  transfer: "Para ver la causa, usa companion doctor --cashier PLAYER. La última transferencia acabó así: {why}"

choices:
  host: "<gray>Opciones: {:classic}, {:decks} N, d13, h17, 6:5, {:push}, {:surrender}, {:no-insurance}, {:no-double}, {:no-split}, {:fixed}, {:private}, {:slow}, {:practice} [CANTIDAD], {:solo}, {:rolls}, {:fair}</gray>"
  count: "<gray>Beneficios: {:read}, {:edge}, {:raise}, {:pro}.</gray>"
  cheat: "<gray>Métodos: {:mark}, {:collude}, {:device}, {:switch}, {:shuffle}, {:team}, {:chips}, {:peek}, {:shuffler}.</gray>"

warning:
  bet: "<yellow>Cartas en {seconds} s. Apuesta ya para jugar.</yellow>"
  last_bet: "<yellow>Cartas en {seconds} s. Apuesta o usa `sit out` para conservar tu asiento.</yellow>"
  seat: "<yellow>¿Sigues jugando? En {seconds} s dejas tu asiento.</yellow>"
  dealer: "<yellow>La mesa te espera. En {seconds} s te releva el crupier de la casa.</yellow>"

asks:
  hit: "{player} pide una carta."
  double: "{player} pide doblar."
  split: "{player} pide dividir."

room:
  charlie: "<gold>¡Un Charlie en {table}! {player} gana {chips} {chips|ficha|fichas}.</gold>"
  win: "<gold>Vítores en {table}: {player} gana {chips} {chips|ficha|fichas}.</gold>"

benefit:
  deep: "ten en cuenta lo ya visto"
  read: "a quién favorece el sabot"
  edge: "ventaja al volver a pensar"
  raise: "sube la apuesta con disimulo"
  pro: "+2 en tres pruebas"

because:
  cannot_bust: "Ninguna carta te hace pasarte."
  near_charlie: "Una carta más y es un Charlie."
  too_low: "Ese total pierde demasiado contra esta carta."
  dealer_may_bust: "Que sea el crupier quien se arriesgue a pasarse."
  good_enough: "Otra carta haría más mal que bien."
  double: "Llevas ventaja, así que aprovéchala."
  split: "Esas dos rinden más por separado."
  surrender: "Seguir te costaría más de la mitad."
  insure: "Quedan muchos dieces por salir."

remark:
  first_visit:
    - "{dealer}: «Una cara nueva. Adelante, {player}.»"
    - "{dealer}: «¿Tu primera vez, {player}? Suerte.»"
  greeting:
    - "{dealer}: «Me alegra verte, {player}.»"
    - "{dealer}: «Tu sitio de siempre, {player}.»"
    - "{dealer}: «Hola de nuevo, {player}.»"
  debtor:
    - "{dealer}: «Ah, {player}. La casa no olvida.»"
    - "{dealer}: «¿Vienes a saldar cuentas, {player}?»"
  charlie:
    - "{dealer}: «¡Un Charlie! Bien jugado, {player}.»"
    - "{dealer}: «Casi me dejas sin cartas, {player}.»"
  winning:
    - "{dealer}: «Estás en racha, {player}.»"
    - "{dealer}: «Deja algo para los demás, {player}.»"
    - "{dealer}: «¿Otra vez, {player}? Increíble.»"
  losing:
    - "{dealer}: «Mala racha, {player}.»"
    - "{dealer}: «Hoy las cartas no ayudan, {player}.»"
    - "{dealer}: «¿Un descanso, {player}?»"
  last_coin:
    - "{dealer}: «Eso era lo último, {player}.»"
    - "{dealer}: «No pasa nada, {player}. Otra noche será.»"
  saved:
    - "{dealer}: «Todo o nada, {player}, y salió bien.»"
    - "{dealer}: «Qué temple, {player}.»"
