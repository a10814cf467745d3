# Brazilian Portuguese. Model-translated, and not yet checked by native speakers.
# {house} may be "a casa", so it never follows de, em, a or por, which would have to contract with it.

language:
  name: Português (Brasil)
  commands:
    bet: [apostar, aposta, aposto]
    again: [repetir, de novo]
    hit: [pedir, carta]
    stay: [parar, ficar, paro]
    double: [dobrar, dobro]
    split: [dividir, separar]
    balance: [saldo, fichas]
    rules: regras
    pass: [passar, passo]
    help: ajuda
    tables: mesas
    join: [entrar, sentar, jogar]
    watch: [assistir, observar]
    cancel: cancelar
    sit out: [descansar, ausente]
    leave: [sair, levantar]
    odds: [chances, vantagem]
    hand: mão
    surrender: [desistir, render-se]
    insure: [seguro, segurar]
    decline: recusar
    seed: semente
    proof: prova
    pay: pagar
    tip: gorjeta
    buy: comprar
    cashout: [sacar, vender]
    history: histórico
    round: rodada
    stats: estatísticas
    top: [ranking, rank]
    refill: [recarga, recarregar]
    borrow: [fiado, empréstimo]
    losslimit: [teto, perdamax]
    exclude: [autoexcluir, autoexclusão]
    host: [criar, organizar]
    host set: [ajustar, criar ajustar]
    agree: [concordar, concordo]
    invite: convidar
    practice: [treino, treinar]
    name: nome
    chat: chat
    language: [idioma, língua]
    sounds: [sons, som]
    roll: [rolar, dado, dados]
    think: [pensar, dica]
    count: contar
    cheat: [trapacear, trapaça]
    distract: distrair
    accept: [aceitar, aceito]
    secrets: segredos
    quick: rápido
    wisdom: sabedoria
    charisma: carisma
    draw: metade
    press: arriscar
    sheet: [personagem, ficha]
    condition: condição
    gm: mestre
    check: [teste, testar]
    resign: renunciar
    gm accept: mestre aceitar
    confirm: confirmar
    suspects: suspeitos
    swap: [revezar, substituir]
    shuffle: embaralhar
    restrict: restringir
    review: revisar
    question: interrogar
    refuse: barrar
    pardon: perdoar
    shift: turno
    shift start: [turno iniciar, iniciar turno]
    shift end: [turno encerrar, encerrar turno]
    deal: [distribuir, dar cartas]
    reveal: revelar
    pause: [pausar, pausa]
    resume: [retomar, continuar]
    nudge: [apressar, cutucar]
    skip: pular
    unseat: [expulsar, retirar]
    limit: [limite, limites]
    open: abrir
    close: fechar
    void: anular
    hire: contratar
    fire: demitir
    wage: salário
    ban: banir
    unban: desbanir
    bans: banidos
    dealers: crupiês
    place: fixar
    unplace: soltar
    build: [montar, construir]
    unbuild: desmontar
    table add: [mesa criar, mesa adicionar]
    table set: mesa ajustar
    table dealer: mesa crupiê
    table remove: mesa remover
    bank: [banca, banco]
    bank add: [banca depositar, banco depositar]
    bank take: [banca retirar, banco retirar]
    grant: conceder
    take: recolher
    refund: reembolsar
    dispute: contestar
    disputes: contestações
    dismiss: indeferir
    books: contas
    credit: crédito
    debts: dívidas
    set: definir
    found: fundar
    owner: [dono, dona]
    pay on: pagamentos ligar
    pay off: pagamentos desligar
    pending: pendentes
    resolve: resolver
    cashier open: caixa abrir
    cashier close: caixa fechar
    reload: reler
    table title: mesa título
    page: página
    say: dizer
    shift cards: turno cartas
    tournament: "torneio"
    enter: "inscrever"
    withdraw: "desinscrever"
    tournament open: ["torneio abrir", "abrir torneio"]
    tournament start: ["torneio iniciar", "iniciar torneio"]
    tournament cancel: ["torneio cancelar", "cancelar torneio"]
  options:
    play: [jogo, jogar]
    table: mesa
    money: [dinheiro, fichas]
    social: amigos
    roleplay: [rp, rpg]
    security: segurança
    dealer: crupiê
    house: casa
    banking: banca
    staff: [staff, equipe]
    max: [máx, máximo]
    all: [tudo, todas]
    min: [mín, mínimo]
    chips: [fichas, ficha]
    k: [k, mil]
    m: [m, mi, milhão, milhões]
    profit: lucro
    win: [ganho, vitória]
    streak: sequência
    season: temporada
    week: semana
    today: hoje
    yesterday: ontem
    off: [desligar, desligado, não]
    classic: [clássico, clássica]
    standard: padrão
    decks: [baralhos, baralho]
    double: dobrar
    split: dividir
    surrender: desistir
    insurance: seguro
    no-double: sem-dobrar
    no-split: sem-dividir
    no-surrender: sem-desistir
    no-insurance: sem-seguro
    push: empate
    no-push: sem-empate
    fixed: [fixa, fixo]
    private: [privada, privado]
    slow: [lenta, lento]
    practice: treino
    solo: solo
    fair: [justa, justo]
    think: pensar
    count: contar
    cheat: [trapacear, trapaça]
    quick: rápido
    no-think: sem-pensar
    no-count: sem-contar
    no-cheat: [sem-trapacear, sem-trapaça]
    no-quick: sem-rápido
    no-fair: [não-justa, sem-justa]
    rotating: rodízio
    anyway: confirmar
    brief: [breve, curto]
    full: completo
    default: padrão
    on: [ligar, ligado, sim]
    deep: fundo
    read: ler
    edge: vantagem
    raise: subir
    pro: [pro, profissional]
    mark: marcar
    collude: conluio
    device: aparelho
    switch: trocar
    shuffle: [armar, embaralhar]
    team: equipe
    peek: espiar
    shuffler: [máquina, embaralhador]
    intelligence: inteligência
    wisdom: sabedoria
    charisma: carisma
    dexterity: destreza
    sleight: prestidigitação
    deception: enganação
    perception: percepção
    insight: intuição
    tools: ferramentas
    gambler: [apostador, apostadora]
    contact: contato
    distracted: [distração, distraído, distraída]
    intoxicated: [embriaguez, bêbado, bêbada]
    none: [nenhuma, nenhum]
    adv: [vant, vantagem]
    dis: [desv, desvantagem]
    bare: simples
    standard-simplified: padrão-simplificado
    floor: piso
    daily_loss_limit: limite_perda_diária
    player_daily_win_limit: limite_ganho_diário_jogador
    player_daily_loss_limit: limite_perda_diária_jogador
    daily_tip_limit: limite_gorjeta_diária
    done: [feita, feito]
    undone: [desfeita, desfeito]
    rolls: rolagens
    no-rolls: sem-rolagens
    no-slow: não-lenta
    vs: contra
    tournament: "torneio"
    titles: "títulos"
    hands: "mãos"
    prize: "prêmio"
  labels:
    AMOUNT: VALOR
    NAME: NOME
    TABLE: MESA
    TOPIC: TEMA
    SEAT: LUGAR
    WORD: PALAVRA
    ROUND: RODADA
    NUMBER: NÚMERO
    DAYS: DIAS
    DAY: DIA
    MIN: MÍN
    MAX: MÁX
    OPTIONS: OPÇÕES
    CODE: CÓDIGO
    DICE: DADOS
    BENEFIT: BENEFÍCIO
    METHOD: MÉTODO
    DETAIL: DETALHE
    CHANGE: MUDANÇA
    CONDITION: CONDIÇÃO
    SKILL: PERÍCIA
    DC: CD
    MINUTES: MINUTOS
    REASON: MOTIVO
    HOUSE: CASA
    RADIUS: RAIO
    RULES: REGRAS
    LIMIT: LIMITE
    OWNER: DONO
    MODIFIER: MODIFICADOR
    TITLE: TÍTULO
    WORDS: TEXTO
    BUYIN: "ENTRADA"
    N: "N"

mark: "<gold>♠ </gold>"

card: {ace: "A", jack: "J", queen: "Q", king: "K"}

button:
  hit: "Pedir"
  stay: "Parar"
  double: "Dobrar"
  split: "Dividir"
  surrender: "Desistir"
  insure: "Seguro"
  decline: "Recusar"
  again: "Repetir"
  amount: "{amount}"
  other: "Outro…"
  bet: "Apostar…"
  join: "Entrar"
  leave: "Sair"
  tables: "Mesas"
  table: "{table}"
  rules: "Regras"
  older: "Anteriores"
  more: "Mais"
  round: "Rodada"
  refund: "Reembolsar"
  dismiss: "Indeferir"
  language: "{name}"
  shift_start: "Iniciar turno"
  shift_end: "Encerrar turno"
  deal: "Distribuir"
  reveal: "Revelar"
  secrets: "…"
  accept: "Aceitar"
  think: "Pensar"
  deep: "A fundo"
  read: "Ler"
  edge: "Vantagem"
  raise: "Subir"
  pro: "Pro"
  mark: "Marcar"
  collude: "Conluio"
  device: "Aparelho"
  switch: "Trocar"
  shuffle: "Armar"
  team: "Equipe"
  chips: "Fichas"
  peek: "Espiar"
  shuffler: "Máquina"
  distract: "Distrair"
  wisdom: "Sabedoria"
  charisma: "Carisma"
  draw: "Metade"
  press: "Arriscar"
  confirm: "Confirmar"
  enter: "Inscrever-se"
  withdraw: "Retirar-se"

hand:
  hard: "{cards} = {total}"
  soft: "{cards} = {total} soft"
  aces: "{cards} = {total} <gray>(ases caem todos a 1)</gray>"
  bust: "{cards} = <red>{total}, estourou</red>"
  numbered: "{player} #{number}"

seat:
  taken: "Você senta em {table}: {chips} {chips|ficha|fichas}, apostas de {min} a {max}."
  surprises: "<gray>Atenção: {surprises}</gray>"
  how_to_bet: "Aposte com `bet {min}`."
  left: "Você sai da mesa {table}."
  left_in_round: "Você sai da mesa {table}. Esta rodada ainda vale."
  closed: "A mesa {table} fechou."
  lost_no_bets: "Duas rodadas sem apostar: você perde o lugar."
  lost_sat_out: "Você descansou demais e perde o lugar. Volte com `join {table}`."
  lost_timeouts: "Seu tempo acabou duas vezes: você perde o lugar."
  lost_idle: "Ninguém aposta, então você sai da mesa {table}."
  banked_idle: "Você bancou várias rodadas sem dizer nada e sai da mesa {table}."
  still_banking: "<yellow>Ainda aí? Digite `hand`, ou a próxima rodada que bancar será a última.</yellow>"
  how_to_play: "<gray>Clique nas jogadas ou digite, como `hit`.</gray>"
  unseated: "Pedem que você deixe a mesa {table}."
  will_unseat: "{player} sairá no fim desta rodada."
  sitting_out: "Lugar guardado por {rounds} {rounds|rodada|rodadas}. Use `join` ou aposte."
  still_in_round: "Esta rodada ainda vale para você."
  watching: "Você assiste à mesa {table}. Pare com `leave`."

table:
  joined: "<gray>{player} senta à mesa.</gray>"
  left: "<gray>{player} sai da mesa.</gray>"
  sits_out: "<gray>{player} fica de fora.</gray>"
  sits_in: "<gray>{player} volta ao jogo.</gray>"
  deals: "{dealer} distribui e banca. Apostas: {min} a {max}."
  deals_alone: "{dealer} distribui e banca ({min} a {max}) quando alguém entrar."
  skipped: "<gray>{player} não cobre as apostas e passa a banca.</gray>"
  shuffled: "<gray>{dealer} embaralha as cartas.</gray>"
  paused: "<yellow>{player} pausa a mesa por até {seconds}s.</yellow>"
  resumed: "<yellow>O jogo continua.</yellow>"
  nudged: "{dealer} olha para {player} e espera."

bet:
  invited: "Aposte: {buttons}"
  dialog_title: "Sua aposta"
  dialog_slider: "Fichas"
  dialog_button: "Apostar"
  placed: "{player} aposta {amount}."
  first: "{player} aposta {amount}. Cartas em {seconds}s, ou se todos apostarem."
  standing: "Sua aposta de {amount} aguarda as cartas."
  kept: "Sua aposta de {amount} fica para a próxima rodada."
  cancelled: "{player} retira a aposta de {amount}."
  all_is_max: "Não vai tudo: o máximo aqui é {amount}."
  not_kept: "Sua aposta de {amount} não foi feita. {why}"
  returned: "Sua aposta de {amount} foi devolvida."
  waiting: "<gray>As cartas esperam um pouco por {players}.</gray>"

round:
  shows: "{dealer} mostra {card}."
  dealt: "{player}: {hand}"
  dealt_alone: "{dealer} mostra {card}. {player}: {hand}"
  staked: "{player}: {hand}, valendo {stake}"
  turn: "<gray>Vez de {player}.</gray>"
  prompt: "{dealer} mostra {card}. {player}: {hand}\nSua vez, valendo {stake}: {moves}"
  insurance_prompt: "{dealer} mostra {card}. {player}: {hand}\nSeguro para {stake}? É uma aposta à parte de {insurance} no blackjack do crupiê, a 2:1. {moves}"
  insurance_offered: "<gray>{dealer} oferece seguro.</gray>"
  warning_stay: "<yellow>Mais {seconds} {seconds|segundo|segundos} e você para.</yellow>"
  warning_decline: "<yellow>Mais {seconds} {seconds|segundo|segundos} e você recusa o seguro.</yellow>"
  timed_out: "<gray>Acabou o tempo de {player}.</gray>"
  skipped: "<gray>{dealer} não espera mais por {player}.</gray>"
  dealer_draws: "<gray>{dealer}: {hand} e compra…</gray>"
  dealer: "{dealer}: {hand}"
  resumed: "A rodada na mesa {table} continua."
  pass: "Certo. Não há o que passar: o jogo segue sozinho."
  pass_on_turn: "Passar não é jogada. Para manter a mão, `stay`."

move:
  hit: "{player} pede: {hand}"
  stay: "{player} para: {hand}"
  double: "{player} dobra para {stake}: {hand}"
  split: "{player}, após dividir: {hand}"
  surrender: "{player} desiste."
  insure: "{player} faz seguro de {insurance}."
  decline: "{player} recusa o seguro."
  rolled: "{player} tira {roll}: {hand}"

result:
  bust: "estourou com {total}, {net}"
  dealer_21: "21 do crupiê vence tudo, {net}"
  dealer_blackjack: "blackjack do crupiê vence, {net}"
  charlie: "Charlie de {count} {count|carta|cartas} paga {pays}, {net}"
  two_card_21: "21 natural paga {pays}, {net}"
  twenty_one: "21 paga {pays}, {net}"
  win: "{total} vence {dealer_total}, {net}"
  dealer_bust: "o crupiê estoura, {net}"
  tie: "{total} iguais, e empate perde, {net}"
  push: "empate em {total}, {net}"
  lose: "{total} perde de {dealer_total}, {net}"
  surrender: "desistir custa metade, {net}"
  void: "anulada, {net}"
  listed: "{result}."
  insured: "{result}; seguro {net}"
  forfeit: "trapaça flagrada, {net}"
  quick: "jogo rápido, {net}"
  blackjack: "blackjack paga {pays}, {net}"

settled:
  hand: "{player}: {result}"
  alone: "{player}: {result} ({chips} {chips|ficha|fichas}) {again}"
  chips: "Você tem {chips} {chips|ficha|fichas}. {again}"
  banker: "Você bancou a rodada: {net} ({chips} {chips|ficha|fichas}) {again}"
  while_away: "Seu resultado na rodada {round}: {results}"
  banked_while_away: "Você bancou a rodada {round}: {net}"
  refunded: "A rodada {round} foi anulada, e sua aposta, devolvida."

brief:
  first_bet: "{player} aposta {amount}. Cartas em {seconds}s."
  own_bet: "Você aposta {amount}."
  row: "{items}"
  dealt: "{player} {cards}"
  hand: "{player} {hand}"
  prompt: "Aposta {stake}: {hand} x {card} {moves}"
  split_prompt: "Mão {number}, aposta {stake}: {hand} x {card} {moves}"
  insurance_prompt: "{hand} x {card}. O seguro é uma aposta à parte de {insurance} no blackjack do crupiê, a 2:1. {moves}"
  stay: "<gray>Você para com {total}.</gray>"
  split: "{player} divide: {first} e {second}"
  net: "{player} {net}"
  shuffled: "<gray>Misturado.</gray>"
  own_net: "Você {net} ({chips} {chips|ficha|fichas})"
  result: "Você: {results} ({chips} {chips|ficha|fichas})"
  banked: "Você bancou {net} ({chips} {chips|ficha|fichas})"
  insurance_offer: "Mais {insurance} no blackjack do crupiê? {moves}"

bar:
  playing: "{hands} <gray>•</gray> {dealer} <gray>•</gray> {turn}"
  watching: "{dealer} <gray>•</gray> {turn}"
  dealer: "{dealer} {cards}"
  turn: "Vez de {player}"
  your_turn: "<green>Sua vez</green>"
  insurance: "Seguro"
  paused: "<yellow>Em pausa</yellow>"
  clock: "Sua vez"

where:
  ways: "{buttons}"
  unseated: "Blackjack! Você tem {chips} {chips|ficha|fichas}. Aposta mínima: {min}.\n{next}"
  seated: "Você está na mesa {table} com {chips} {chips|ficha|fichas}."
  dealing: "Você distribui e banca a próxima rodada."
  may_bet: "Ainda sem cartas. `bet AMOUNT`, de {min} a {max}."
  between_rounds: "Ainda sem cartas. Apostas até agora: {bets}."
  bets: "Apostas: {bets}."
  bet: "{player} {amount}"
  yet_to_bet: "<gray>Falta apostar: {players}.</gray>"
  on_shift: "Você está de turno em {table}."
  gm: "Você mestra o jogo em {table}."

balance:
  free: "Você tem {chips} {chips|ficha|fichas}."
  held: "Você tem {chips} {chips|ficha|fichas}, {held} em jogo."
  credit: "Linha de crédito: {line}. Você deve {debt}."
  practice: "Nesta mesa você tem {chips} {chips|ficha|fichas} de treino."

tables:
  join: "Sente em: {buttons}"
  line: "`join {table}` {dealer}, {min} a {max}, {seated}/{seats} lugares"
  closed: "<gray>{table}: fechada</gray>"
  rotating: "banca em rodízio"
  more: "<gray>…e mais {count}.</gray>"
  placed: "`join {table}` {dealer}, {min} a {max}, {seated}/{seats} lugares, em {place}"
  private: "<gray>{table}: privada</gray>"
  elsewhere: "<gray>{table}: em {server}, {min} a {max}, {seated}/{seats} lugares</gray>"

rules:
  title: "<gold>{table}: {rules}, apostas de {min} a {max}</gold>"
  standard_simplified: "Padrão Simplificado"
  classic: "blackjack clássico"
  surprise_ties: "Empate perde."
  surprise_21: "21 do crupiê vence tudo."
  surprise_aces: "Ases caem juntos: A A vale 2."
  cards_d10: "Cada carta é um d10: 1 é ás, 10 é figura."
  cards_d13: "Cada carta é um d13; 10, J, Q e K valem dez."
  cards_shoe: "Sapato de {decks} {decks|baralho|baralhos}, embaralhado ao saírem 75%."
  aces_all_drop: "Ases valem 11. Se estourar, todos valem 1."
  aces_one_by_one: "Ases valem 11 e caem para 1, um por vez."
  dealer_stands: "O crupiê para com qualquer {stands_on} ou mais."
  dealer_hits_soft: "O crupiê para com {stands_on}, mas pede com {stands_on} soft."
  ties_dealer: "Empate perde."
  ties_push: "No empate, você fica com a aposta."
  dealer_21_wins: "21 do crupiê vence tudo."
  peek: "O crupiê vê se tem blackjack antes de você jogar."
  no_peek: "Blackjack do crupiê só sai no fim, e leva as dobras."
  pays: "Vitória paga 1:1, 21 paga {twenty_one}, 21 natural (duas cartas) {two_card_21}."
  charlie: "{charlie_cards} {charlie_cards|carta|cartas} sem estourar {charlie_cards|paga|pagam} {charlie}."
  double: "Dobre com duas cartas: aposta em dobro, só mais uma."
  no_double: "Não se pode dobrar."
  split: "Divida pares em até {hands} {hands|mão|mãos}; ases levam uma carta."
  no_split: "Não se pode dividir."
  double_after_split_none: "Não se pode dobrar após dividir."
  double_after_split_one: "Só uma mão dividida pode dobrar."
  double_after_split_any: "Qualquer mão dividida pode dobrar."
  plain_21_after_split: "21 após dividir é um 21 comum."
  surrender: "Desista com as duas primeiras cartas e perca só metade."
  insurance: "Contra um ás, o seguro paga 2:1."
  rotating: "O baralho e a banca passam de lugar em lugar."
  fair: "Confira cada carta: `seed WORD` antes da rodada e `proof` depois."
  fixed: "O anfitrião sempre distribui e banca."
  practice: "Só fichas de treino. Elas somem quando a mesa fecha."
  cheating: "<yellow>Personagens podem trapacear nesta mesa.</yellow>"
  timers: "Uma vez dura {turn} s, e uma pausa até {pause} s."
  pays_blackjack: "Vitória paga 1:1, 21 paga {twenty_one}, blackjack {two_card_21}."
  paragraph: "{sentences}"

quiet:
  turn: "Sua vez: {hand} x {card}"
  next_move: ""
  result: "Você: {net} ({chips} {chips|ficha|fichas})"

world:
  title: "<gold>{table}</gold>"
  limits: "Apostas: {min} a {max}"
  closed: "<red>Fechada</red>"
  paused: "<yellow>Em pausa</yellow>"
  dealer: "<gold>{dealer}</gold>"
  free: "<aqua>Lugar livre</aqua>"
  seated: "{player}"
  staked: "{player} <gold>{amount}</gold>"
  hard: "{total}"
  soft: "{total} soft"
  bust: "<red>Estourou {total}</red>"
  in_play: "<yellow>> {total}</yellow>"
  won: "{total} <green>ganha</green> {net}"
  lost: "{total} <red>perde</red> {net}"
  even: "{total} <gray>empata</gray>"
  sit: "<aqua>Sentar</aqua>"
  leave: "<gray>Sair</gray>"
  bet: "<gold>Apostar {amount}</gold>"
  go_on: "<green>{move}</green>"
  stop: "<red>{move}</red>"

unbuildable:
  old: "Mesas montadas exigem Minecraft 1.20 ou mais novo; aqui funcionam no chat."
  unknown_version: "Mesas montadas funcionam no chat até se saber a versão do servidor. Reinicie-o ou defina server.version."
  broadcast: "Mesas montadas funcionam no chat até server.properties ter broadcast-rcon-to-ops=false, pois cada carta seria anunciada aos ops."
  no_data: "Mesas montadas exigem o comando data, que o Folia não tem; aqui funcionam no chat."

illegal:
  not_your_turn: "É a vez de {player}. Espere ou veja `hand`."
  insurance_first: "Primeiro, `insure` ou `decline`."
  no_insurance_now: "Não há seguro agora. {next}"
  insurance_range: "O seguro vai de 1 a {half}, metade da aposta. `insure {half}` ou `decline`."
  not_at_this_table: "Não vale {move} nesta mesa. {next}"
  first_two_cards: "Só vale {move} com as duas primeiras cartas. {next}"
  not_after_split: "Não vale {move} após dividir. {next}"
  one_double: "Só uma das mãos divididas pode dobrar. {next}"
  not_a_pair: "Só dá para dividir um par. {next}"
  no_more_splits: "Você não pode dividir de novo. {next}"
  player_short: "Você só tem {chips} para {move}. {next}"
  banker_short: "A banca não cobre se você optar por {move}. {next}"

refused:
  as: "<red>{why}</red>"
  unknown_command: "Não existe \"{typed}\". Tente `help`."
  did_you_mean: "Não existe \"{typed}\". Quis dizer `{usage}`?"
  usage: "Digite assim: `{usage}`"
  too_long: "Isso passa de {most} {most|caractere|caracteres}. Encurte."
  not_an_amount: "\"{typed}\" não serve. Use um número inteiro, como 50 ou 1k."
  two_amounts: "\"{typed}\" não serve: pode ser {small} ou {large}. Use um número inteiro, só com dígitos."
  amount_too_big: "Nenhum valor pode passar de {most}. Tente menos."
  too_many_in_play: "Isso poria mais de {most} {most|ficha|fichas} em jogo. Tente menos."
  no_such_table: "Nenhuma mesa ou pessoa sentada se chama {name}. Veja `tables`."
  which_table: "Nenhuma mesa se chama só {name}. Quis dizer {names}?"
  not_seated: "Você não está em uma mesa. Tente `join`."
  already_seated: "Você já está na mesa {table}. Veja `hand`."
  table_full: "A mesa {table} está cheia. Veja `tables`."
  closed: "A mesa {table} está fechada. Veja `tables`."
  hand_elsewhere: "Espere sua rodada na mesa {table} acabar."
  no_hand: "Você não tem mão em jogo. {next}"
  dealers_turn: "É a vez do crupiê. Espere o resultado."
  bet_in_round: "Termine a rodada antes de apostar de novo. Veja `hand`."
  bet_dealt: "As cartas já saíram, e a aposta vale. Veja `hand`."
  nothing_to_cancel: "Você não tem aposta para retirar. Veja `balance`."
  banks_every_round: "Aqui você banca toda rodada. Para deixar a banca, `leave`."
  no_last_bet: "Você ainda não apostou. Tente `bet AMOUNT`."
  under_min: "A aposta mínima aqui é {min}. Tente `bet {min}`."
  over_max: "Sua aposta máxima aqui é {most}. Tente `bet {most}`."
  short: "Você não tem tanto. Pode apostar até {most}. Tente `bet {most}`."
  broke: "Você tem {most} {most|ficha|fichas}, e a aposta mínima é {min}. {next}"
  over_cover: "A banca cobre até {most} para você. Tente `bet {most}`."
  no_cover: "A banca só cobre {most}, e a aposta mínima é {min}. Tente depois ou veja `tables`."
  nobody_can_deal: "Ninguém pode bancar a mesa: ela exige {cover} {cover|ficha|fichas} por lugar. Espere quem possa ou veja `tables`."
  host_away: "{player} banca esta mesa e saiu. Espere ou abra a sua com `host`."
  tip_limit: "O limite de gorjetas é {limit} por dia. Você pode dar mais {most} até 00:00 {zone}."
  you_deal: "Você distribui nesta rodada e não aposta. Espere os outros."
  you_deal_next: "Você perdeu sua vez de distribuir e banca a próxima rodada. Aposte depois."
  bank_short: "A banca só tem {most} fora de jogo. Retire no máximo isso."
  role: "Você não tem o cargo: isso é para {roles}. Peça a quem tem ou veja `help`."
  no_position: "Este servidor não diz onde você está: como o Folia, não tem o comando data. Defina place para a mesa em config.yaml, com as coordenadas do F3."
  number_range: "\"{typed}\" não serve. Use um número inteiro de {min} a {max}."
  not_one_of: "\"{typed}\" não está entre as opções: {choices}."
  no_such_player: "Ninguém com o nome {name} está online ou tem conta. Confira o nome ou peça que entre."
  which_player: "Ninguém se chama só {name}. Quis dizer {names}?"
  ambiguous: "{name} pode ser mais de uma pessoa: {names}. Atenção às maiúsculas."
  bad_character_name: "Um nome tem até {most} letras, dígitos, espaços, pontos e hifens. Tente outro."
  bad_table_name: "Um nome é uma palavra de até 24 letras, dígitos, - e _. Tente outro."
  name_taken: "O nome {name} já existe ou parece demais com outro. Tente outro."
  no_such_house: "Nenhuma casa se chama {name}. As casas: {names}."
  wage_range: "Você pode pagar um salário de até {most}. Para mais, fale com a staff."
  not_your_house: "Isso é de outra casa. Fale com o dono ou com a staff."
  owns_one: "{player} já possui {house}. Escolha outra pessoa ou use antes `owner {house} NAME`."
  too_many_tables: "Uma casa pode ter {most} {most|mesa|mesas}. Use antes `table remove TABLE`."
  table_in_config: "{table} está em config.yaml. Use `close {table}` ou remova de lá."
  table_opened_in_game: "Uma mesa {table} foi aberta no jogo. Use outro nome em config.yaml."
  closed_by_staff: "A staff fechou, e só ela pode mudar isso. Fale com ela."
  limits_range: "Os limites devem estar em ordem, entre {min} e {max}."
  credit_range: "Você pode dar até {most} de crédito. Para mais, fale com a staff."
  in_debt: "Você deve {debt} e não pode repassar fichas até quitar. Ganhos e valores recebidos abatem a dívida."
  at_stake: "Só dá para mover {most}: há mais {held} em jogo ou em empréstimos. Espere voltar."
  only_has: "Só dá para mover {most}. {next}"
  pay_is_off: "A staff desligou os pagamentos. Se precisar, fale com ela."
  pay_yourself: "Não dá para pagar a si. Escolha outra pessoa: `pay NAME AMOUNT`"
  nobody_to_tip: "Nenhum jogador é crupiê da casa na sua mesa. `tables` mostra quem distribui onde."
  banned: "Baniram você desta mesa. Fale com a staff."
  excluded: "Você se autoexcluiu. Dias restantes: {days}. Até lá, pode usar `watch`."
  exclusion_stands: "Sua autoexclusão já é mais longa e não pode ser encurtada, só estendida."
  already_banned: "{player} já tem banimento. `unban {player}` o retira."
  not_banned: "Esta casa não baniu {player}. Confira o nome ou fale com a casa que baniu."
  already_hired: "{player} já é crupiê e pode usar `shift start`."
  not_hired: "{player} não é crupiê desta casa. Confira o nome e a casa."
  not_hired_there: "A mesa {table} não é da casa que contratou você. Escolha outra em `tables`."
  on_shift: "Você já está em turno na mesa {table}. Use antes `shift end`."
  off_shift: "Você não está em turno. Comece com `shift start`."
  own_table: "Você não pode jogar na mesa do seu turno. Use antes `shift end`."
  needs_dealer: "A mesa {table} precisa de crupiê em turno. Espere ou veja `tables`."
  house_halted: "A casa não aceita apostas: {why}. {next}"
  daily_win_limit: "Você ganhou o limite diário de {limit}. Ele zera às 00:00 {zone}."
  daily_loss_limit: "Você perdeu o limite diário de {limit}. Ele zera às 00:00 {zone}."
  table_win_limit: "Você ganhou o limite diário desta mesa, {limit}. Ele zera às 00:00 {zone}. Veja `tables`."
  table_loss_limit: "Você perdeu o limite diário desta mesa, {limit}. Ele zera às 00:00 {zone}. Veja `tables`."
  not_running: "Você não conduz uma mesa. Use `watch TABLE` ou sente em uma das suas."
  not_your_turn_to_deal: "Você não distribui nesta rodada. Espere sua vez ou use `shift end`."
  not_at_your_table: "{player} não está na sua mesa. Confira o nome ou espere chegar."
  round_in_play: "Espere esta rodada acabar."
  no_round: "Não há rodada em andamento lá. Veja `tables`."
  no_bets: "Ninguém apostou ainda. Espere uma aposta."
  nothing_to_reveal: "Não é hora de jogar a mão do crupiê. Veja `hand`."
  nobody_to_nudge: "A mesa não espera por essa pessoa. Veja `hand`."
  nobody_to_skip: "Não é a vez de {player}. Veja `hand`."
  nudge_first: "Use antes `nudge {player}` e espere {seconds}s."
  skip_too_soon: "Dê mais {seconds}s a {player}; depois, `skip {player}`."
  paused: "A mesa está em pausa. Volta com `resume` ou sozinha."
  not_paused: "A mesa não está em pausa. Para isso, `pause`."
  too_many_pauses: "Uma rodada pode ter {most} {most|pausa|pausas}. Espere a próxima."
  no_table_near: "Não há mesa perto de você. Veja `tables`."
  other_server: "A mesa {table} fica no servidor {server}. Veja `tables`."
  chair_taken: "O lugar {number} não está livre. Escolha outro ou use só `join`."
  not_built: "A mesa {table} não está montada. Use `build {table}`."
  too_far: "Você está longe da mesa {table}, que fica em {place}. Vá até lá."
  watch_seated: "Deixe seu lugar antes, com `leave`."
  private: "A mesa {table} é privada. Peça convite ao anfitrião ou veja `tables`."
  social_off: "A staff desligou os jogos particulares. Veja `tables`."
  too_many_social: "Há jogos particulares demais. Entre em um: `tables`"
  not_practice: "Esta mesa não é de treino. Tente `host solo`."
  no_service: "A casa barrou você. Minutos restantes: {minutes}. Volte depois."
  not_for_console: "O console não tem fichas nem lugar: só um jogador pode fazer isso."
  wrong_code: "Esse código está errado ou venceu. Repita o comando."
  over_own_cover: "Aqui você não aposta mais do que cobre quando banca: {most}. Tente `bet {most}`."
  over_passing: "Os pagamentos estão desligados: hoje você só pode arriscar mais {most} contra outros jogadores. Tente `bet {most}`."
  passed_enough: "Os pagamentos estão desligados, e você não pode perder tanto para outros jogadores antes de 00:00 {zone}. Tente as mesas da casa ou `host practice`."
  someone_left: "Alguém que saiu está esperando seu saldo. Espere a rodada acabar."
  has_a_stake: "Você tem fichas nesta rodada, então não pode encurtar uma vez. Espere o tempo acabar."
  already_nudged: "O aviso já foi dado. Espere."
  slow_down: "É muita coisa para a sua mesa ler. Tente de novo em {seconds} s."
  not_a_name: "Isso poderia parecer fala do cassino. Tente até quatro palavras, sem número e sem \"você\"."
  needs_slash: "Um apelido poderia se passar por você no chat, mas não com `{usage}`."
  nothing_more: "Não há mais nada. Pergunte de novo ou veja `help`."
  card_coming: "O crupiê já vai entregar sua carta. Espere."
  join_first: "Isso apostaria fichas de verdade na mesa {table}. Veja `rules {table}` e depois use `join {table}`."

receipt:
  missed: "Caso não tenha visto: {what}, {net}."
  balance: "Com isso, você fica com {chips} {chips|ficha|fichas}."
  pay: "um pagamento entre você e {player}"
  tip: "uma gorjeta entre você e {player}"
  grant: "uma concessão de fichas"
  refill: "uma recarga"
  take: "uma retirada de fichas pela staff"
  fine: "uma multa por trapaça"
  refund: "uma aposta devolvida por uma mesa que teve de fechar"
  bank: "uma transferência entre você e a banca da sua casa"
  loss_refund: "o reembolso da sua perda em uma rodada"
  restitution: "a devolução dos ganhos de uma trapaça provada"
  season: "o início de uma nova temporada"
  quick: "um jogo rápido em que você foi a banca contra {player}"
  wages: "o salário do seu turno"
  bought: "uma compra de fichas"
  cashed_out: "um saque de fichas"
  called_off: "uma transferência que o caixa cancelou"
  held: "uma transferência com o valor retido para a staff resolver"
  tournament: "seu resultado num torneio"
  buy_in_back: "a entrada de um torneio, devolvida"

next:
  start: "Tente `bet {min}`, `tables` ou `help`."
  bet: "Comece com `bet AMOUNT`."
  hand: "Veja `hand`."
  hit_or_stay: "`hit` ou `stay`."
  decline: "Faça um seguro menor ou use `decline`."
  refill: "Recarregue com `refill`."
  borrow: "Peça crédito, como em `borrow {amount}`."
  buy: "Compre fichas com `buy AMOUNT`."
  practice: "Recarregue com `practice {amount}`."
  ask: "Peça fichas à staff."
  ask_or_practise: "Peça fichas à staff ou treine: `host solo`"
  less: "Tente isso ou menos."
  when_funded: "Tente de novo quando houver fichas."
  elsewhere: "Tente depois ou veja `tables`."
  banking: "Veja `help banking`."

role:
  banker: "quem banca"
  host: "anfitriões"
  gm: "mestres"
  dealer: "crupiês"
  owner: "donos"
  staff: "a staff"

trouble:
  unanswered: "A resposta ao seu último comando não tinha chegado, e o seguinte foi ignorado. Espere por ela e tente de novo."
  lagged: "Suas cartas não tinham chegado, e a jogada não valeu. Repita quando chegarem."
  flood: "Comandos demais de uma vez. O resto foi ignorado. Espere as respostas."
  frozen: "O cassino não consegue salvar, e o jogo parou. Seu último comando não valeu. Nada se perdeu. Avise a staff."
  frozen_until_mended: "O cassino não consegue salvar, e o jogo parou até a staff consertar. Seu último comando não valeu."
  thawed: "O cassino voltou a salvar, e o jogo continua."
  failed: "Algo deu errado, e nada mudou. Avise a staff."
  unheard: "Um comando foi ignorado, pois o chat não mostrou o nome da conta. Tire o apelido ou fale com a staff."
  unheard_slash: "Com apelido, jogue com `help` e os outros comandos de barra."
  no_slash: "Aqui não há comandos de barra. Digite no chat, como `help`."
  old_button: "Esse botão expirou. `hand` mostra sua situação."
  no_answer: "O servidor não deu uma resposta necessária. Nada mudou. Tente de novo."
  table_broken: "<red>A mesa {table} teve de fechar, e todas as apostas foram devolvidas.</red>"
  confirm: "<gray>{why}</gray>\n<yellow>Você digitou {typed}?</yellow> {button} `confirm {code}`"
  needs_click: "Um apelido ou uma ponte poderia se passar por você no chat."
  emote_first: "Depois de um gesto, só vale uma jogada, como `hit`. Para o resto, ponha o gesto no fim."

help:
  play: "<gold>Chegue mais perto de 21 que o crupiê, sem estourar.</gold>"
  line: "`{usage}` <gray>{about}</gray>"
  table: "<gold>Mesas e jogadas mais raras</gold>"
  money: "<gold>Seu saldo</gold>"
  social: "<gold>Jogos entre amigos</gold>"
  dealer: "<gold>Conduzir uma mesa</gold>"
  house: "<gold>Administrar uma casa</gold>"
  banking: "<gold>Fichas da casa</gold>"
  staff: "<gold>Só para a staff</gold>"
  more: "Mais, com `help TOPIC`: {topics}"
  topic: "{topic}"
  roleplay: "<gold>Interpretar um personagem, se a mesa permitir</gold>"
  security: "<gold>Lidar com suspeitos</gold>"
  next_page: "{button}"
  tournament: "<gold>Torneios</gold>"

about:
  bet: "sentar e apostar"
  again: "a mesma aposta de antes"
  hit: "receber uma carta"
  stay: "manter a mão"
  double: "aposta em dobro, só mais uma carta"
  split: "jogar um par como duas mãos"
  surrender: "largar a mão por metade"
  insure: "apostar no blackjack do crupiê"
  decline: "dispensar o seguro"
  seed: "misturar sua palavra às cartas da mesa justa"
  proof: "conferir as cartas da mesa justa"
  pass: "não faz jogada"
  hand: "rever a mesa"
  balance: "contar fichas"
  rules: "como se joga nesta mesa"
  tables: "listar as mesas"
  join: "sentar a uma mesa ou com alguém"
  cancel: "retirar a aposta antes das cartas"
  sit_out: "guardar o lugar por umas rodadas"
  leave: "deixar seu lugar"
  help: "comandos por tema"
  watch: "ver uma mesa sem sentar"
  pay: "dar fichas a alguém"
  tip: "dar gorjeta ao crupiê"
  history: "suas últimas rodadas"
  stats: "seu desempenho"
  round: "rever uma rodada"
  roll: "rolar em público: d10 ou, por exemplo, 2d6+1"
  top: "os mais ricos ou outro ranking"
  refill: "repor fichas, uma vez por dia"
  borrow: "pedir crédito à casa"
  losslimit: "limitar a perda do dia, ou {:off}"
  host_set: "mudar regras ou apostas da sua mesa"
  agree: "bancar com as novas regras"
  table_set: "mudar regras ou apostas"
  table_dealer: "dar nome ao crupiê"
  exclude: "afastar-se do jogo; sem volta"
  host: "abrir uma mesa"
  invite: "chamar alguém para sua mesa"
  practice: "definir fichas de treino"
  name: "dar nome ao seu personagem"
  chat: "quanto as mesas contam"
  language: "escolher seu idioma"
  sounds: "ouvir ou não as mesas"
  shift: "seus números até agora"
  shift_start: "começar a distribuir"
  shift_end: "parar e ver seus números"
  deal: "fechar as apostas e dar as cartas"
  reveal: "jogar a mão do crupiê"
  pause: "parar a mesa para uma cena"
  resume: "seguir após a pausa"
  nudge: "cobrar quem demora"
  skip: "encerrar a vez de quem você apressou"
  unseat: "pedir que alguém saia"
  limit: "definir as apostas da mesa"
  open: "abrir uma mesa ou todas"
  close: "fechar uma mesa ou todas"
  void: "devolver as apostas da rodada"
  hire: "admitir um crupiê"
  fire: "dispensar um crupiê"
  wage: "pagar crupiês por rodada"
  ban: "vetar um jogador"
  unban: "deixar voltar"
  bans: "quem foi banido"
  dealers: "quem foi contratado"
  place: "pôr uma mesa onde você está"
  build: "erguer uma mesa à sua frente"
  unbuild: "tirar uma mesa montada"
  unplace: "deixar jogar de qualquer lugar"
  table_add: "abrir mais uma mesa"
  table_remove: "remover uma mesa criada"
  bank: "ver a banca"
  bank_add: "pôr fichas"
  bank_take: "tirar fichas"
  grant: "dar fichas a alguém"
  take: "resgatar fichas de alguém"
  credit: "definir o crédito; 0 encerra"
  debts: "quem deve quanto"
  refund: "devolver a perda de uma rodada"
  dispute: "contestar uma rodada sua"
  disputes: "contestações pendentes"
  dismiss: "negar uma contestação"
  books: "o resultado da casa"
  set: "{:floor} ou um limite diário, ou {:off}"
  found: "dar uma casa a alguém"
  owner: "transferir uma casa"
  pay_on: "liberar pagamentos entre jogadores"
  pay_off: "bloqueá-los"
  reload: "ler config.yaml de novo"
  odds: "quem tem a vantagem"
  think: "lembrar a melhor jogada"
  count: "contar cartas"
  cheat: "tentar, arriscando a aposta"
  distract: "facilitar a próxima trapaça"
  accept: "entrar no esquema de alguém"
  secrets: "botões privados para tudo isso"
  quick: "uma noite em três etapas"
  wisdom: "encarar a pressão do jogo rápido com calma"
  charisma: "encará-la com charme"
  draw: "última mão do jogo rápido, pela metade"
  press: "o mesmo, valendo tudo"
  sheet: "ver os atributos; a staff os altera"
  condition: "{:distracted}, {:intoxicated} ou {:none}"
  gm: "nomear um mestre, ou {:off}"
  check: "pedir um teste, ou PERÍCIA {:vs} NOME PERÍCIA"
  resign: "deixar de ser mestre"
  suspects: "quem está na mira e por quê"
  swap: "trocar o crupiê"
  shuffle: "embaralhar antes da hora"
  restrict: "limitar as apostas de um suspeito"
  review: "ver as gravações"
  question: "chamar um suspeito de lado"
  refuse: "negar atendimento por um tempo"
  pardon: "inocentar um suspeito"
  buy: "comprar fichas com dinheiro do servidor"
  cashout: "vender fichas, ou {:all}"
  pending: "transferências em dúvida"
  resolve: "dizer se o dinheiro foi movido"
  cashier_open: "abrir o caixa"
  cashier_close: "fechar o caixa"
  confirm: "mostrar que um comando foi seu"
  gm_accept: "aceitar mestrar uma mesa"
  table_title: "dar um título a ela"
  page: "o resto de uma resposta longa"
  say: "falar como o crupiê"
  shift_cards: "entregar cada carta você mesmo"
  tournament: "termos ou classificação"
  enter: "pagar a entrada"
  withdraw: "sair antes do início"
  tournament_open: "anunciar um"
  tournament_start: "começar"
  tournament_cancel: "devolver tudo"

name:
  set: "Nas mesas, você agora é {name}."
  chat_brief: "As mesas contam a rodada em poucas linhas."
  chat_full: "As mesas contam cada aposta e carta na hora."
  chat_off: "Você só ouve a mesa em que senta. `chat brief` desfaz isso."
  languages: "Idioma: {buttons}"
  language_set: "Seu idioma agora é {name}. Mude com `language`."
  language_default: "Seu idioma agora é o do servidor."
  sounds_on: "Você ouvirá os sons das mesas, se o servidor os tiver ligados."
  sounds_off: "As mesas ficam sem som para você."
  starts_later: "Cinco contas do seu endereço já receberam fichas iniciais hoje. As suas chegam amanhã."

pay:
  sent: "Você paga {amount} a {player} ({account})."
  sent_plain: "Você paga {amount} a {player}."
  received: "{player} paga {amount} a você."
  received_from_character: "{player} ({account}) paga {amount} a você."

credit:
  approved: "{player} tem {amount} de crédito com {house}."
  borrowed: "<yellow>Você pega {amount} fiado e deve {debt}.</yellow>"
  repaid: "<yellow>Abatimento de {amount} na dívida. Você deve {debt}.</yellow>"
  debt_line: "{player} deve {debt} para {house}."
  debts: "Dívidas: {count}, somando {total}."

refill:
  done: "Você recebe {amount} e tem {chips} {chips|ficha|fichas}."
  not_offered: "Este cassino não dá recargas. {next}"
  used: "Você já usou a recarga de hoje. Tente após 00:00 {zone}."
  not_needed: "A recarga completa até {most}. Você tem {chips}, contando fichas em jogo, na sua banca ou repassadas hoje. Tente quando tiver menos."

borrow:
  asked: "Você pede a {house} um crédito de {amount}. Se não houver resposta, tente mais tarde."
  request: "<yellow>{player} pede {amount} de crédito para {house} e deve {debt} ao todo.</yellow> Para aprovar: `credit {account} {line} {name}`"
  has_credit: "Você já tem {left} de crédito: é só usar `bet AMOUNT`."
  too_soon: "Você acabou de pedir. Espere {seconds}s."
  not_here: "Só há crédito em mesas bancadas por uma casa. Veja `tables`."
  nobody: "Ninguém que possa conceder tanto trabalha aqui. Tente menos, ou veja `tables`."

loss_limit:
  none: "Você não tem teto de perdas. Defina um com `losslimit AMOUNT`."
  shown: "Ao perder {limit} em um dia, você não pode mais apostar."
  loosens: "Isso passa a {limit} em {hours} {hours|hora|horas}."
  ends: "Isso acaba em {hours} {hours|hora|horas}."
  reached: "Você atingiu seu teto de perdas do dia, {limit}. Ele zera às 00:00 {zone}. Até lá, pode usar `watch`."

terms:
  changed: "<yellow>{player} muda as regras da mesa {table}.</yellow>"
  losing: "<yellow>Quem banca {table} perde a longo prazo: o jogo ideal dá {edge}% de vantagem aos jogadores.</yellow>"
  agree: "Para bancar com estas regras, `agree`. Apostar também é concordar. Senão, `leave`."
  agreed: "{player} concorda com as regras."
  not_agreed: "{player} banca a próxima e ainda não usou `agree` para as novas regras. Espere."
  nothing_to_agree: "Nenhuma mudança espera seu aval. Veja `rules`."
  dealer_named: "Da próxima rodada em diante, {name} distribui na mesa {table}."
  unchanged: "A mesa {table} já é assim. Veja `rules {table}`."
  confirm: "Os jogadores teriam {edge}% de vantagem, e a banca perderia. Para seguir, repita o comando com {word} no fim."
  player_edge: "Os jogadores teriam {edge}% de vantagem, que o caixa trocaria por dinheiro de verdade. Escolha outras regras, como {:classic}."
  barred: "A mesa {table} não aceita apostas: as regras favorecem os jogadores e há um caixa. Fale com a staff ou veja `tables`."
  not_yours: "Só o anfitrião muda esta mesa ou, em mesa fixa, quem a banca. Peça ou abra a sua com `host`."
  only_on_opening: "A opção {option} é escolhida ao criar a mesa. Tire-a ou abra outra com `host`."
  players_bank: "Não dá para mudar quem banca uma mesa particular. Tire isso ou veja `tables`."
  one_seat: "O rodízio exige dois lugares, e {table} tem um. Escolha outra em `tables`."
  needs_classic: "O seguro exige as regras clássicas. Inclua {:classic} ou tire o seguro."
  how_many_decks: "Diga quantos baralhos, de 1 a 8, como em {:decks} 2."
  titled: "A mesa {name} agora se chama {title}."
  bad_title: "Um título tem até {most} letras, dígitos, espaços e ' & , . - Tente outro."
  not_a_title: "Isso parece uma fala do cassino. Tente um título com iniciais maiúsculas, sem número nem \"você\", como O Javali Dourado."

standings:
  no_rounds: "Você ainda não jogou nenhuma rodada."
  round: "<gray>#{round} {table}:</gray> {results}"
  banked: "<gray>#{round} {table}:</gray> você bancou, {net}"
  stats: "Rodadas: {rounds}, vitórias: {won}, apostado: {staked}.\nTotal {net}, melhor {best}, hoje contra a casa {today}."
  top: "{place}. {player}: {chips}"

leaders:
  profit: "<gold>Maior lucro {span}</gold>"
  win: "<gold>Maior ganho {span}</gold>"
  streak: "<gold>Maior sequência de vitórias {span}</gold>"
  season: "da temporada"
  week: "da semana"
  today: "de hoje"
  line: "{place}. {player}: {score}"
  rounds: "{count} {count|rodada|rodadas}"
  nobody: "Ninguém ainda."

books:
  title: "<gold>Total {span}, {house}:</gold> {result}"
  figures: "Jogo: {play}. Outros: {other}.\nSalários: {wages}. Reembolsos: {refunds}.\n<gray>Emprestado: {lent}. Quitado: {repaid}.</gray>"
  table: "<gray>Mesa</gray> {name}: {net}"
  dealer: "<gray>Crupiê</gray> {name}: {net}"
  other_table: "<gray>Outras mesas:</gray> {net} {button}"
  other_dealer: "<gray>Outros crupiês:</gray> {net} {button}"
  by_table: "<gold>Mesas {span}, {house}</gold>"
  by_dealer: "<gold>Crupiês {span}, {house}</gold>"
  line: "{name}: {net}<gray>, {rounds} {rounds|rodada|rodadas}</gray>"
  rest: "O resto"
  no_rounds: "A casa não bancou rodadas nesse período."
  page: "{title} {button}"
  rounds_on: "Rodadas de {player} em {day}:"
  rounds_until: "Rodadas de {player} até {day}:"
  split: "dividida em {count} mãos, {net}."
  insured: "com seguro, {net}."
  none_that_day: "Não há rodadas de {player} em {day}. Tente outro dia."
  not_a_day: "\"{typed}\" não é um dia. Use {:today}, {:yesterday} ou uma data como 2027-01-31."
  not_in_history: "A rodada {round} não está nesse histórico. Recomece com `history`."

dispute:
  taken: "Sua contestação da rodada {round} aguarda resposta. Você a receberá mesmo se sair."
  alert: "<yellow>{player} contesta a rodada {round} ({house}): {reason} Veja `disputes`</yellow>"
  waiting: "<yellow>Há contestações sem resposta. Veja `disputes`.</yellow>"
  line: "<gray>#{round} {table}:</gray> {player}, {net} {buttons}\n{reason}"
  more: "<gray>Há outras.</gray> {button}"
  none: "Não há contestações pendentes."
  none_of_theirs: "Você não tem contestação de {player} a responder. Veja `disputes`."
  not_open: "{player} não tem contestação pendente da rodada {round}. Veja `disputes`."
  one_at_a_time: "Sua contestação da rodada {round} ainda está pendente. Espere a resposta ou fale com a staff."
  answered: "Sua contestação da rodada {round} já foi respondida. Se não bastar, fale com a staff."
  closed: "Você indefere a contestação de {player} da rodada {round}."
  upheld: "Sua contestação da rodada {round} foi aceita, e sua perda, reembolsada."
  dismissed: "Sua contestação da rodada {round} foi indeferida."
  dismissed_because: "Sua contestação da rodada {round} foi indeferida: {reason}"
  enough: "Você chegou ao limite de contestações de hoje ({most}). Tente amanhã ou fale com a equipe."

lookup:
  balance: "{player} tem {chips} {chips|ficha|fichas}, contando {held} em jogo."
  credit: "Linha de crédito: {line}. Dívida: {debt}."
  history: "Últimas rodadas de {player}. Para detalhes: `round NUMBER`"
  no_rounds: "{player} não tem rodadas para mostrar."
  banked: "<gray>#{round} {table}:</gray> bancou, {net}"
  stats: "{player}, em todas as mesas:"
  stats_at: "{player} contra {house}, {rounds|na última|nas últimas} {rounds} {rounds|rodada|rodadas} que jogou em qualquer mesa:"
  bans: "Quem {house} baniu ({count}): {players}"
  hired_by: "Quem {house} contratou ({count}): {players}"
  no_bans: "Ninguém foi banido."
  no_dealers: "Ninguém foi contratado."
  not_your_guest: "{player} nunca teve relação com a sua casa. Fale com a staff."

record:
  title: "<gold>Rodada {round} em {table}, encerrada em {day} {time} {zone}</gold>"
  practice: "<gray>Foi jogada com fichas de treino.</gray>"
  partial: "<gray>Nem todas as jogadas foram guardadas.</gray>"
  no_moves: "<gray>É de antes de as jogadas serem guardadas.</gray>"
  line: "<gray>{time}</gray> {what} <gray>{how}</gray>"
  bet: "{player} aposta {amount}"
  cancel: "{player} recupera a aposta de {amount}"
  cards: "{player} recebe {cards}"
  check: "{player} rola ({purpose}): {total} x CD {dc} {verdict}"
  cheat: "{player} trapaceia sem ninguém ver, {doing}{effect}"
  caught: "Flagram {player} {doing}"
  switched: ": {old} vira {new}"
  moved: ": {amount} na aposta"
  glimpse: "A segurança repara em {player}: {sign}"
  result: "{player}, valendo {stake}{hand}: {result}"
  holding: " com {cards}"
  voided: "{by} anulou: {reason}"
  proven: "Provou-se que {player} trapaceou, e teve de devolver {amount}."
  refund: "{by} reembolsou {amount} a {player}: {reason}"
  refunded: "{by} reembolsa a perda de {amount} de {player} na rodada {round}: {reason}"
  returned: "<yellow>{player} devolve {amount}, que ganhou trapaceando na rodada {round}.</yellow>"
  returned_owing: "<yellow>{player} tem de devolver {amount}, que ganhou trapaceando na rodada {round}, e fica devendo {owed}.</yellow>"
  repaid: "{player} paga a você {amount} do que ganhou trapaceando."
  no_such_round: "Não existe a rodada {round}. Veja `history`."
  not_over: "A rodada {round} não acabou. Veja `hand`."
  not_yours: "Você não esteve na rodada {round}. Veja `history` ou fale com a staff."
  was_practice: "A rodada {round} usou fichas de treino. Veja `round {round}`."
  past_season: "A rodada {round} é de outra temporada, cujos saldos já se foram. Veja `round {round}`."
  already_refunded: "{player} já recebeu esse reembolso. Veja `round {round}`."
  no_loss: "{player} não teve perda na rodada {round}. Veja `round {round}`."
  nothing_noticed: "Você não notou nada sobre {player}. Tente de novo se notar."

did:
  hit: "{player} pede"
  stay: "{player} para"
  double: "{player} dobra"
  split: "{player} divide"
  surrender: "{player} desiste"
  insure: "{player} faz seguro de {amount}"
  decline: "{player} recusa o seguro"
  draw: "{player} joga a última mão pela metade"
  press: "{player} joga a última mão valendo tudo"

how:
  typed: "(digitou)"
  click: "(clicou)"
  timeout: "(tempo esgotado)"
  left: "(saiu da mesa)"
  dealer: "(decisão do crupiê)"

dice:
  one: "{player} rola {dice}: <yellow>{total}</yellow>"
  several: "{player} rola {dice}: <yellow>{total}</yellow> <gray>({rolled})</gray>"
  not_dice: "\"{typed}\" não serve. Tente `roll 2d6+1`: até {dice} {dice|dado|dados} de 2 a {sides} lados, somando ou tirando até {bonus}."
  too_soon: "Deixe os dados descansarem. Tente em {seconds}s."
  no_position: "Este servidor não diz quem está perto. Use `join` ou `watch` em uma mesa e role lá."

social:
  opened: "Sua mesa está aberta. Amigos entram com `join {table}`."
  invitation: "{host} convida você para jogar: `join {table}`"
  invited: "Convite enviado a {player}."
  new_host: "{player} agora comanda a mesa."
  restacked: "{player} agora tem {amount} {amount|ficha|fichas} de treino."

tournament:
  terms: "<gold>Torneio em {table}!</gold> Entrada: {amount} {amount|ficha|fichas}.{added}\n{hands} {hands|mão|mãos} contra o crupiê, com {points} {points|ponto|pontos} cada. Veja `rules {table}`.\n{split}\nInscritos: {count}. {button}"
  added: " A casa soma {amount}."
  split: "<gray>Prêmios: {first}, {second} e {third}% do total, ou tudo ao vencedor com menos de {least}.</gray>"
  opened: "Com todos inscritos: `tournament start`"
  entered: "Você está dentro. Em depósito: {amount} {amount|ficha|fichas}. Inscritos: {count}. {button}"
  new_entrant: "<gray>{player} se inscreve. Inscritos: {count}.</gray>"
  withdrawn: "Você sai do torneio e recebe {amount} {amount|ficha|fichas} de volta."
  dropped: "Você está fora do torneio e recebe a entrada de volta. {why}"
  begins: "<gold>O torneio começa!</gold> Inscritos: {count}. Total: {amount} {amount|ficha|fichas}."
  final_begins: "<gold>Começa a final.</gold> `watch {table}`"
  seated: "Você joga em {table}: {hands} {hands|mão|mãos}, {points} {points|ponto|pontos}, apostas de {min} a {max}. {goal}"
  goal_final: "Vence quem tiver mais pontos."
  goal_heat: "Vagas na próxima fase: {places}."
  finish_first: "Seu lugar em {table} está pronto, e aposta o mínimo até você acabar aqui."
  bye: "Você passa desta fase sem jogar."
  your_bet: "<green>Sua vez de apostar.</green> Pontos: {points}. Tempo: {seconds}s."
  bets: "<gray>Apostas:</gray> {first}"
  bet_kept: "Sua aposta de {amount} entra na sua vez."
  bet_stands: "No torneio, sua aposta de {amount} é final. Espere as cartas."
  played_for: "<yellow>Até você voltar, seu lugar aposta {min} e para.</yellow> {button}"
  stack: "No torneio você tem {points} {points|ponto|pontos}."
  standings: "<gold>{table} {played}/{hands}:</gold> {leader}"
  last_hand: "<gold>Última mão!</gold>"
  extra_hand: "<gold>Empate!</gold> Mão extra {number} de até {most}: {players}"
  knocked_out: "{player} não tem a aposta mínima e está fora."
  barred: "{player} não pode mais jogar e está fora."
  through: "<gold>Avançam:</gold> {players}"
  through_by_lot: "<gold>O empate vai a sorteio. Avançam:</gold> {players}"
  wait_for_others: "Você terá lugar quando as outras mesas acabarem. Enquanto isso: `watch {table}`"
  champion: "<gold>{players} vence o torneio e leva {amount} {amount|ficha|fichas}!</gold>"
  champions: "<gold>O título é dividido: {players}!</gold>"
  result: "Seu lugar: {place} de {count}. No total: {net} ({chips} {chips|ficha|fichas})"
  running: "<gold>Restam: {left} de {count}.</gold> Total: {amount}."
  last_won: "O último pagou: {winners}"
  cancelled: "<yellow>O torneio foi cancelado.</yellow>"
  returned: "Sua entrada foi devolvida: {amount} {amount|ficha|fichas}."
  listed: "`watch {table}` torneio, {seated}/{seats} lugares"
  rules: "Só pontos do torneio. Aposta-se por vez."
  record: "<gray>Foi jogada por pontos, no torneio {number}.</gray>"
  titles: "<gold>Campeões desta temporada</gold>"
  title_count: "{count} {count|título|títulos}"
  broken: "<red>O torneio {number} falhou, e foi cancelado e reembolsado. Veja o log do daemon.</red>"
  owner_cancelled: "<yellow>{player}, dono de uma casa, cancelou o torneio {number} durante o jogo.</yellow>"
  none: "Não há torneio aberto aqui. A staff ou um dono pode abrir um."
  which: "Vários servidores têm um. Diga a mesa: {names}."
  pay_is_off: "A staff desligou os pagamentos, então um torneio não pode ter inscrição paga nem prêmio de um dono."
  one_at_a_time: "Este servidor já tem um torneio, em {table}. Veja `tournament`."
  bad_table: "{table} não serve. Escolha em `tables` uma mesa de uma casa, com dois lugares ou mais."
  prize_too_big: "O piso ou o limite de perdas da casa permite um prêmio de {most}. Tente isso ou menos."
  full: "O torneio lotou, com {most}. Você pode assistir: `watch`"
  short: "A entrada é {amount}, e você tem {chips} {chips|ficha|fichas}. Tente quando tiver o bastante."
  name_buy_in: "A entrada agora é de {amount} {amount|ficha|fichas}. Para pagar: `enter {amount}`"
  already_in: "Você já se inscreveu. Veja `tournament`."
  not_in: "Você não está em nenhum torneio. Veja `tournament`."
  has_begun: "O torneio já começou. Veja `tournament`."
  too_few: "São precisos dois que possam jogar, e há {count}. Espere, ou `tournament cancel`."
  not_your_table: "{table} é mesa de torneio, e você não tem lugar nela. Tente `watch {table}`."
  every_hand: "No torneio, todos jogam todas as mãos. Para se ausentar, `leave`."
  yet_to_bet: "{player} ainda não apostou. Espere."
  contending: "Você joga este torneio, então não pode dirigi-lo. Fale com a staff."
  terms_fixed: "{table} é mesa de torneio e não pode mudar. Espere, ou `tournament cancel`."
  was_points: "A rodada {round} valeu pontos de torneio. Fale com a staff."
  no_top_up: "Pontos de torneio não se recarregam. Veja `tournament`."
  bet_warning: "<yellow>Em {seconds}s, você aposta {min}.</yellow>"

fair:
  opened: "<gray>Novo compromisso {commitment}. Use `seed WORD`</gray>"
  shown: "<gray>Compromisso {commitment}. Use `seed WORD`</gray>"
  next: "<gray>As próximas rodadas têm outro compromisso: {commitment}</gray>"
  aside: "{commitment}"
  new_book: "Novo compromisso"
  seeded: "<gray>{player} inclui a palavra {word}.</gray>"
  proof: "Prova da rodada {round}: {proof}"
  check: "Conferir"
  page: "Página"
  copy: "Copiar"
  copy_part: "Copiar {part}/{parts}"
  no_rounds: "Nenhuma das suas últimas rodadas foi em mesa justa. Para outra, use `proof ROUND`."
  unproved: "A rodada {round} não foi em mesa justa e não tem prova."
  not_finished: "Não há rodada {round} encerrada. A prova sai no fim da rodada."
  not_yours: "A rodada {round} foi em outra mesa, sem você."
  not_here: "Esta mesa não aceita palavras. Tente `host fair`."
  not_a_word: "Uma palavra tem de 1 a {most} letras de A a Z (sem acento) ou dígitos."
  between_rounds: "Dê sua palavra quando esta rodada acabar."
  one_word: "Você já deu sua palavra para esta rodada."
  not_with: "Uma mesa justa não pode ter a opção {part}."

shift:
  started: "Seu turno na mesa {table} começa."
  queued: "Você está em turno na mesa {table} e receberá um aviso na sua vez."
  takes_over: "{dealer} assume as cartas."
  leaves: "{away} larga as cartas."
  stands_in: "{away} está ausente, e {dealer} termina a rodada."
  cue_deal: "As apostas estão chegando. Quando quiser: {button}"
  cue_reveal: "Os jogadores terminaram. Quando quiser: {button}"
  tipped: "{player} dá {amount} de gorjeta a {dealer}."
  so_far: "Até agora em {table}. Rodadas: {rounds}, movimento: {turnover}.\nA casa: {net}. Gorjetas: {tips}. Salário: {wages}."
  summary: "Fim do turno em {table}. Rodadas: {rounds}, movimento: {turnover}.\nA casa: {net}. Gorjetas: {tips}. Salário: {wages}."
  cue_card: "Quando quiser servir {player}: {button}"
  by_hand: "Depois da distribuição, cada carta espera o seu clique. Pare com `shift cards off`."
  not_by_hand: "Os jogadores recebem as cartas assim que pedem."

managed:
  own_house: "a casa"
  casino: "O cassino"
  off: "desligado"
  limit: "Da próxima rodada em diante, {table} aceita de {min} a {max}."
  wage: "Crupiês da mesa {table} ganham {amount} por rodada."
  placed: "A mesa {table} fica em {place} e alcança {radius} {radius|bloco|blocos}."
  built: "A mesa {table} foi montada à sua frente. Você está no lugar do crupiê."
  unbuilt: "A mesa {table} foi desmontada e funciona no chat, no mesmo local."
  unplaced: "Dá para jogar na mesa {table} de qualquer lugar."
  opened: "{what} abriu."
  closed: "{what} fechou. Rodadas em andamento vão até o fim."
  set: "{key} agora: {value}."
  pay_on: "Os jogadores podem pagar uns aos outros."
  pay_off: "Os jogadores não podem pagar uns aos outros."
  voided: "<yellow>{player} anula a rodada: {reason}</yellow>"
  owner: "{player} agora possui {house} e abastece a banca com `bank add AMOUNT`."
  table_added: "A mesa {table} está aberta, com apostas de {min} a {max}."

bank:
  shown: "Banca ({house}): {bank}, hoje {today}.\n<gray>Em jogo: {held}. Emprestado: {lent}.</gray>"
  granted: "{by} dá {amount} {amount|ficha|fichas} a {player}."
  taken: "{by} recolhe {amount} {amount|ficha|fichas} de {player}."
  reason: "<gray>Motivo: {reason}</gray>"

personnel:
  hired: "{player} agora trabalha como crupiê para {house}."
  how_to_deal: "Comece com `shift start`. Veja `help dealer`."
  fired: "{player} não trabalha mais para {house}."
  banned: "Banimento: {house} baniu {player}. {reason}"
  unbanned: "Fim do banimento: {house} readmite {player}."
  excluded: "Você está fora de todas as mesas. Dias: {days}. Ninguém pode desfazer isso."

halt:
  floor: "a banca chegou ao piso"
  daily_loss: "o limite de perdas do dia foi atingido"
  empty: "a banca não cobre nenhuma aposta"

alert:
  halted: "<red>Apostas suspensas ({house}): {why}. Banca: {bank}.</red>"
  voided: "<yellow>{player}, que possui uma casa, anulou a rodada {round}: {reason}</yellow>"
  losing: "<yellow>A casa perde dinheiro em {tables}: jogadores atentos têm {edge}% de vantagem. Rode companion odds para ver as soluções.</yellow>"
  suspect: "<yellow>Restrição a {player} ({house}), por: {evidence}</yellow>"
  pending: "<red>Para a staff: {transfer} Veja `pending`.</red>"
  free_chips: "<yellow>Fichas grátis dadas antes: {total}. Os jogadores só sacam o que compraram, até você retirá-las com `take` ou ativar cashier.allow_free_chips.</yellow>"
  cashier_closed: "<yellow>O caixa fica fechado até a staff usar `cashier open`.</yellow>"
  frozen_full: "<red>O jogo parou: o disco está cheio ({error}). Libere espaço e ele volta.</red>"
  frozen_locked: "<red>O jogo parou: outro programa travou o livro-caixa ({error}). Feche-o e o jogo volta.</red>"
  frozen_disk: "<red>O jogo parou: não dá para gravar o livro-caixa ({error}). Confira o disco e as permissões, e ele volta.</red>"
  frozen_damaged: "<red>O jogo parou: o livro-caixa está corrompido ({error}). Pare o daemon, rode companion audit e restaure um backup.</red>"
  frozen_inconsistent: "<red>O jogo parou: o livro-caixa se contradiz ({error}). Pare o daemon e rode companion audit.</red>"
  frozen_lost: "<red>O jogo parou: {error}. Pare o daemon. O log diz o que foi salvo e como restaurar.</red>"
  out_of_reach: "<red>O jogo parou: {server} está inacessível há um minuto. Veja o log do daemon.</red>"
  in_reach: "<green>O jogo continua: {server} voltou a responder.</green>"
  lone_server: "o servidor de Minecraft"
  backup_failed: "<red>O backup diário falhou; nova tentativa em uma hora. {why}</red>"
  table_broken: "<red>A mesa {table} falhou, devolveu as apostas e fechou. Veja o log do daemon e use `open {table}`.</red>"
  feature_off: "<red>{feature} ({server}): fora de serviço. {why}</red>"
  one_sided: "<red>O mundo e o livro divergem, e o caixa está fechado. Transferências só no livro: {lost}. Só no mundo: {found}. Veja `pending`.</red>"
  uncounted: "<red>O mundo e o livro diferem em transferências que não podem ser listadas. Restaure o desatualizado, ou aceite com `cashier open`.</red>"
  unsettled: "O caixa fica fechado até serem resolvidas as transferências que só constam no mundo ou no livro. Veja `pending`."
  rate_changed: "<yellow>A taxa do caixa passou de {old} para {new}, o que muda o valor de cada ficha. Ele fica fechado até você desfazer isso ou aceitar com `cashier open`.</yellow>"
  cashier_nowhere: "<yellow>Em uma rede, o caixa só funciona nos servidores de cashier.servers, e não há nenhum.</yellow>"
  unheard: "<yellow>Um comando de {shown} foi ignorado, pois o chat não mostrou uma conta. Veja o log do daemon.</yellow>"

reload:
  done: "Configuração relida. As novas regras valem na próxima rodada de cada mesa."
  failed: "<red>A configuração antiga continua valendo. {why}</red>"
  needs_restart: "Mudar o diretório ou a lista de servidores exige reiniciar."

odds:
  players: "Em {table}, o jogo ideal dá {edge}% de vantagem aos jogadores."
  banker: "Em {table}, a vantagem da banca contra o jogo ideal é {edge}%."

skill:
  intelligence: "Inteligência"
  wisdom: "Sabedoria"
  charisma: "Carisma"
  dexterity: "Destreza"
  deception: "Enganação"
  perception: "Percepção"
  insight: "Intuição"
  sleight: "Prestidigitação"
  tools: "(ferramentas)"

trait:
  gambler: "Profissional do Jogo."
  device: "Tem um aparelho."
  contact: "Tem um contato interno."
  distracted: "Distração."
  intoxicated: "Embriaguez."

sheet:
  shown: "{player}: {entries}"
  blank: "{player} tem +0 em tudo."
  modifier: "{skill} {modifier}."
  for_scene: "<gray>Isso dura enquanto quem mestra ficar.</gray>"
  for_checks: "<gray>Isso dura enquanto quem mestra ficar, e não vale para trapaça, contagem nem jogo rápido.</gray>"

check:
  rolled: "{player}, {skill}: {dice} {modifier} = {total} x CD {dc} {verdict}"
  for_gm: "<gray>({purpose})</gray> {player}, {skill}: {dice} {modifier} = {total} x CD {dc} {verdict}"
  one_die: "{die}"
  two_dice: "{die} <gray>(de {dice})</gray>"
  success: "<green>✔</green>"
  failure: "<red>✘</red>"
  rival: "{player}, {skill}: {dice} {modifier} = {total}"
  contest_won: "{player} leva a melhor sobre {other}."

think:
  recalled:
    - "Você lembra o conselho de {dealer}: “<green>{move}</green>. {because}”"
    - "{dealer} disse uma vez: “<green>{move}</green>. {because}”"
  blank:
    - "Deu branco."
    - "Você sabia essa, mas não consegue lembrar."
  insurance: "O seguro protege uma mão, mas favorece a casa a longo prazo."
  worse_rule: "<yellow>Seu olho treinado nota: {rule}</yellow>"

worse:
  cards: "as cartas vêm de {value}."
  decks: "{decks} {decks|baralho|baralhos}"
  aces: "os ases ajudam menos que o normal."
  dealer_stands_on: "o crupiê para com {value}."
  dealer_hits_soft: "o crupiê pede com mão soft."
  dealer_21_wins: "21 do crupiê vence tudo."
  dealer_peeks: "o crupiê não vê se tem blackjack."
  ties: "empate perde."
  double: "não se pode dobrar."
  split: "não se pode dividir."
  split_hands: "só se divide em até {value} {value|mão|mãos}."
  double_after_split: "dobrar após dividir é limitado."
  two_card_21_after_split: "21 após dividir paga menos."
  surrender: "não se pode desistir."
  insurance: "não há seguro."
  charlie_cards: "o Charlie é mais difícil, ou não existe."
  twenty_one: "21 paga só {value}."
  two_card_21: "21 natural paga só {value}."
  charlie: "o Charlie paga só {value}."

count:
  lost:
    - "Os números escapam. Você perdeu a conta."
    - "Um copo tilinta, e você perde a conta."
  favourable: "Pela sua conta, o sapato está <green>favorável</green>."
  neutral: "Pela sua conta, o sapato está <yellow>neutro</yellow>."
  unfavourable: "Pela sua conta, o sapato está <red>desfavorável</red>."
  raise: "Pela sua conta, vale subir a aposta."
  hold: "Pela sua conta, não é hora de subir a aposta."
  edge: "A conta afia sua mente: vantagem no próximo `think`."
  pro: "Você pegou o ritmo: +2 nos próximos três testes."

method:
  mark: "marcando cartas"
  collude: "combinando com o crupiê"
  device: "usando um aparelho"
  switch: "trocando uma carta"
  shuffle: "armando o baralho"
  team: "fazendo sinais a parceiros"
  chips: "mexendo na aposta"
  peek: "espiando a carta oculta"
  shuffler: "adulterando a máquina de embaralhar"

cheat:
  next_is_low: "Pelas marcas, a próxima carta é baixa: 2 a 6."
  next_is_middle: "Pelas marcas, a próxima carta é média: 7 a 9."
  next_is_high: "Pelas marcas, a próxima carta é alta: dez ou ás."
  next_cards: "A seguir: {cards}"
  hidden_card: "A carta oculta é {card}."
  stacked: "A primeira carta de {player} será um ás ou um dez."
  switched: "{card} vai para a sua manga. Agora: {hand}"
  added: "Você desliza mais {amount} para a aposta."
  taken_back: "Você surrupia {amount} da sua aposta."
  asked: "Você faz o sinal para {partners} e espera a resposta."
  offer_collude: "{player} pede baixinho que você sinalize a carta oculta. {button}"
  offer_team: "{player} pede baixinho sua ajuda para contar as cartas. {button}"
  agreed: "{player} topou."
  pact_stands: "{why} Na hora certa: `cheat {method}`"
  distracted:
    - "{player} derruba um copo, e {dealer} se vira para olhar."
    - "{player} começa uma longa história, e {dealer} não resiste a ouvir."
  undistracted:
    - "{player} faz um escândalo. {dealer} nem ergue os olhos."
    - "{player} aponta para a porta. {dealer} não tira os olhos do feltro."
  caught:
    - "<red>{dealer} agarra um pulso e flagra {player} {doing}!</red>"
    - "<red>“Eu vi isso”, diz {dealer}, ao flagrar {player} {doing}!</red>"
    - "<red>A mesa emudece. Flagraram {player} {doing}!</red>"
  hand_forfeit: "A aposta de {player} é confiscada."
  fined: "{player} paga multa de {amount}."
  proven: "<red>A notícia corre a mesa: está provado que {player} andou {doing}.</red>"

need:
  shoe: "Isso exige um sapato de cartas, e esta mesa usa dados. Veja `tables`."
  device: "Isso exige um aparelho, que a staff pode dar ao seu personagem. Peça ou veja `help roleplay`."
  contact: "Isso exige um contato interno em serviço. Fale com a staff ou veja `help roleplay`."
  insider: "Isso exige um crupiê humano que aceite ou um contato interno em serviço. Veja `help roleplay`."
  the_deck: "Só o crupiê pode fazer isso, ou quem tem contato interno em serviço. Veja `help roleplay`."
  partners: "Indique de 1 a {most} {most|parceiro|parceiros} online: `cheat team NAME`"

moment:
  own_turn: "Só dá para fazer isso na sua vez. Espere por ela."
  between_rounds: "Só dá para fazer isso entre rodadas. Espere esta acabar."
  cards_out: "Isso exige uma mão em jogo, com a carta oculta ainda virada. Tente ao receber cartas."
  before_paying: "Só dá para fazer isso na pausa antes de pagarem sua mão. Espere a contagem de fichas."

sign:
  spread: "apostas que só sobem com a contagem"
  winning: "ganhos muito acima do provável"
  signals: "sinais entre parceiros"
  handling: "manuseio de cartas ou fichas"
  distracting: "distrair o crupiê"
  lingering: "tempo demais na mesa"
  electronics: "eletrônicos escondidos"
  employee: "conluio com funcionário"

suspicion:
  remark:
    - "{dealer} observa você. “Que noite a sua, hein?”"
    - "{dealer} murmura: “Mãos onde eu possa ver, por favor.”"
    - "{dealer} olha para você, depois para alguém na porta."
  restricted: "<yellow>{dealer}: “Para você, no máximo {max} por mão, por enquanto.”</yellow>"
  proven: "flagrante {doing}"
  piece: "{what} <gray>({table} #{round})</gray>."
  line: "{player}, suspeita {heat}: {evidence}"
  nobody: "Ninguém está sob suspeita."

response:
  grounds: "Feito. Indícios contra {player}: {evidence}"
  dealer_changed: "{away} sai, e {dealer} assume as cartas."
  will_shuffle: "As cartas serão embaralhadas após esta rodada."
  footage_cheating: "A gravação comprova: {evidence}"
  footage_no_cheating: "A gravação não mostra trapaça: {evidence}"
  footage_unclear: "A gravação não é clara: {evidence}"
  questioned: "{dealer} chama você de lado e pergunta sobre: {evidence}"
  believed: "A história de {player} se sustenta."
  doubted: "A história de {player} desmorona."
  refused: "<yellow>{dealer} barra você. Minutos: {minutes}. Indícios: {evidence}</yellow>"
  pardoned: "{player} está livre de suspeitas e restrições."

quick:
  opening: "Você se acomoda para a noite com {amount}. As primeiras mãos:"
  pressure: "A pressão aumenta. Como você reage? {buttons}"
  level: "Uma etapa para cada. Última mão pela metade ou valendo {amount}? {buttons}"
  final: "Você: {cards} {total}. {dealer}: {dealer_cards} {dealer_total}."
  settled: "A noite termina: {net} ({chips} {chips|ficha|fichas})"
  overheard: "<gray>{player} passa a noite jogando: {net}</gray>"

scene:
  parts: "<gray>RP nesta mesa: {parts}. Veja `help roleplay`.</gray>"
  menu_think: "Pensar: {buttons}"
  menu_count: "Contar: {buttons}"
  menu_cheat: "Trapacear: {buttons}"
  counting_out:
    - "<gray>{dealer} conta fichas…</gray>"
    - "<gray>{dealer} confere as mãos…</gray>"
    - "<gray>{dealer} puxa a bandeja…</gray>"
  overheard: "<gray>Todos puderam ler isso no chat. O botão […] é privado.</gray>"
  gm: "{player} mestra esta mesa."
  no_gm: "Esta mesa agora está sem mestre."
  gm_cannot_bet: "Quem mestra não joga nesta mesa. Use antes `resign`."
  players_only: "Isso não é para quem conduz a mesa. Veja `help roleplay`."
  part_off: "Esta mesa não tem a opção {part}. Veja outras em `tables`."
  part_not_allowed: "A staff não permite a opção {part} nas mesas dos jogadores. Tire-a."
  already_tried: "Essa chance já teve sua única tentativa. Espere a próxima."
  no_choice: "Não há o que escolher. Veja `hand`."
  dice: "Isso exige um sapato de cartas: dados não têm memória. Veja `tables`."
  fresh_shoe: "O sapato é novo, não há o que contar. Espere saírem cartas."
  seen_too_little: "Você viu {seen}% das cartas dadas e precisa de {needed}%. Veja mais ou espere embaralharem."
  gamblers_only: "Isso é só para Profissionais do Jogo. Tente `count read`."
  watched: "{player} está sob vigilância e não pode tentar nada agora. Espere um pouco."
  no_offer: "{player} não pediu nada a você. Espere que peça."
  name_a_seat: "Indique alguém da mesa que vá receber cartas: `cheat shuffle NAME`"
  no_such_card: "Você não tem essa carta. Indique uma de `hand`."
  stake_cannot_grow: "Os limites ou o saldo disponível não deixam aumentar essa aposta. Tente em outra mão."
  nothing_to_move: "Não há o que ganhar nessa mão. Tente em outra."
  cannot_pay_fine: "Um flagrante custaria {fine} além da aposta, e você não teria como pagar. Volte com mais fichas."
  nobody_to_cheat: "Não há quem enganar aqui. Espere alguém sentar."
  outranked: "Alguém acima de você definiu isso, e só essa pessoa pode aliviar. Fale com ela."
  no_evidence: "Você não tem indícios para agir. Veja `suspects`."
  nothing_new: "Não há indícios novos para isso. Veja `suspects`."
  house_tables_only: "Isso é para mesas da casa. Veja `help security`."
  hand_first: "Termine antes o jogo em que você está. Veja `hand`."
  quick_first: "Termine antes seu jogo rápido. Veja `hand`."
  quick_cooldown: "Você já teve seu jogo rápido. Horas até o próximo: {hours}. Até lá, `bet AMOUNT`."
  quick_range: "O jogo rápido vai de {min} a {max}. Tente `quick {min}`."
  not_that_stage: "Nenhum jogo rápido seu espera por isso. Veja `help roleplay`."
  gm_offer: "{host} pede que você mestre em {table}: `gm accept {table}`"
  gm_asked: "{player} recebeu o pedido para mestrar."
  gm_not_asked: "Ninguém pediu que você mestre em {table}. Fale com o anfitrião."
  gm_elsewhere: "{player} mestra outra cena. Peça que use `resign`."
  menu_about: "<gray>{about}</gray>"
  spoken: "{dealer}: {words}"
  spoken_by: "Dito por quem mestra, {player}"
  own_rival: "Ninguém rola contra si mesmo. Indique outra pessoa."
  modifier_bound: "Quem mestra pode definir de -{most} a +{most}. Para mais, peça à staff."
  trait_bound: "Só a staff pode mudar isto: {trait} Peça a ela."
  no_secrets: "Não há nada para tentar agora. Veja de novo na sua vez."

cashier:
  name: "O caixa"
  items: "× {item}"
  server_money: "em dinheiro do servidor"
  creditor: "o caixa"
  none: "Este cassino não tem caixa. Peça à staff para dar ou resgatar fichas."
  closed: "O caixa está fechado. Tente depois ou fale com a staff."
  player_edge: "O caixa fica fechado enquanto uma mesa da casa favorecer os jogadores. Fale com a staff, que pode definir cashier.allow_player_edge."
  elsewhere: "Só há caixa em {servers}. Vá até lá."
  busy: "Uma transferência sua ainda precisa ser resolvida. Espere e, se demorar, fale com a staff."
  in_lots: "Trocam-se fichas em lotes de {lot}. Use um múltiplo disso."
  too_much: "O máximo por transferência é de {most} {most|ficha|fichas}. Tente isso ou menos."
  daily_limit: "Seu limite do dia ainda permite {most} {most|ficha|fichas}. Ele zera às 00:00 {zone}."
  bought: "Você compra {amount} {amount|ficha|fichas} por {money} {currency} ({chips} {chips|ficha|fichas})."
  bought_part: "Só foi possível cobrar {money} {currency}, e você recebe {amount} {amount|ficha|fichas} ({chips} {chips|ficha|fichas})."
  cashed_out: "Você troca {amount} {amount|ficha|fichas} por {money} {currency} ({chips} {chips|ficha|fichas})."
  failed_too_little: "Você não tem dinheiro para isso. Nada foi cobrado. Tente menos fichas."
  failed_too_rich: "O servidor não conta tanto dinheiro. Você mantém seu saldo. Tente menos."
  failed_offline: "Você não estava online na transferência. Nada foi movido. Tente de novo."
  failed_no_currency: "O servidor não conhece a moeda do caixa. Nada foi movido. Avise a staff."
  failed_no_balance: "O caixa não consegue ler seu saldo e segue fechado. Nada foi movido. Avise a staff."
  failed_unreadable: "O caixa não entendeu a resposta do servidor. Nada foi movido. Avise a staff."
  failed_too_many: "O servidor não entrega tanto de uma vez, e você mantém seu saldo. Saque menos e peça à staff para definir cashier.stack_size."
  failed_miscounts: "Este servidor, como o Folia, não conta itens, então eles não compram fichas. Nada foi cobrado."
  failed_not_moved: "O servidor não fez a transferência. Nada foi movido. Avise a staff."
  unknown_interrupted: "foi interrompida"
  unknown_unreadable: "não deu para ler a resposta do servidor"
  unknown_mismatch: "o saldo não mudou como deveria"
  unknown_rollback: "o mundo voltou para antes dela, por queda ou restauração"
  unknown_server_gone: "o servidor dela saiu da configuração"
  unknown_since_backup: "foi feita após o backup restaurado, e o dinheiro provavelmente foi movido"
  unknown_restore: "estava em andamento no backup restaurado"
  purchase: "#{number}, {player} comprando {amount} {amount|ficha|fichas} por {money} {currency}: {why}."
  payout: "#{number}, {player} sacando {amount} {amount|ficha|fichas} por {money} {currency}: {why}."
  held: "<yellow>Transferência {transfer} O valor fica retido até a staff resolver.</yellow>"
  pending_line: "{transfer}"
  pending_count: "Pendentes: {count}. Se o dinheiro foi movido, `resolve NUMBER done`. Se não, `resolve NUMBER undone`."
  nothing_pending: "Nenhuma transferência pendente."
  not_pending: "A transferência {number} não está pendente. Veja `pending`."
  resolved_done: "A transferência {number} de {player} foi dada como feita."
  resolved_undone: "A transferência {number} de {player} foi dada como desfeita."
  failed_destroys: "Este servidor poderia destruir itens ao pagar, e o caixa está fechado. Nada foi movido. Avise a staff."
  cashed_out_part: "Só couberam {money} {currency}, então você saca {amount} {amount|ficha|fichas} e fica com o resto ({chips} {chips|ficha|fichas})."
  failed_no_room: "Seu inventário está cheio, então você mantém seu saldo. Libere um espaço e tente de novo."
  failed_creative: "O caixa não atende no modo criativo. Nada foi movido. Mude de modo e tente de novo."
  failed_unsettled: "O caixa está fechado até a equipe resolver algumas transferências. Nada foi movido. Tente mais tarde."
  only_paid_in: "Ainda há fichas grátis em circulação, então você só pode sacar o que comprou: {most}. Fale com a equipe sobre o resto."
  unknown_world_only: "consta no mundo e não neste livro, então o dinheiro provavelmente foi movido"

feature:
  buttons: "Botões de um clique"
  bars: "Barras de ação"
  clocks: "Relógios de vez"
  dialogs: "Controles de aposta"
  tables: "Mesas montadas"
  cashier: "Caixa"

off:
  chosen: "A configuração não pede isso aqui."
  missing: "O servidor não responde a /{command} como o jogo. O Folia não tem alguns comandos; nos outros, impeça que um plugin o bloqueie."
  not_a_trigger: "O objetivo bj não é um trigger. Use /scoreboard objectives remove bj."
  not_logged: "Os cliques não vão para o log. Use /gamerule {rule} true."
  plugin_scoreboard: "Até a 1.18.1, o placar de um plugin anula os cliques, a menos que /bj funcione. Atualize o servidor ou veja chat.slash."
  no_dialogs: "Exige Minecraft 1.21.6 ou mais novo."
  broadcast: "Cada mudança seria anunciada aos ops. Defina broadcast-rcon-to-ops=false em server.properties e reinicie o servidor."
  blocked: "A mesa perto de {place} não pôde ser desenhada e funciona no chat. Permita ali entidades display e interaction nos plugins de proteção e antilag."
  no_world: "O servidor não responde pela dimensão {dimension}, e a mesa dela funciona no chat. Corrija o lugar ou monte-a de novo."
  fault: "O desenho falhou, e as mesas funcionam no chat. Relate o erro do log do daemon."
  destroys: "O Purpur destruiria os itens que não coubessem. Defina disable-give-dropping: false em purpur.yml e reinicie o servidor."
  transfer: "Para ver a causa, use companion doctor --cashier PLAYER. A última transferência terminou assim: {why}"

choices:
  host: "<gray>Opções: {:classic}, {:decks} N, d13, h17, 6:5, {:push}, {:surrender}, {:no-insurance}, {:no-double}, {:no-split}, {:fixed}, {:private}, {:slow}, {:practice} [VALOR], {:solo}, {:rolls}, {:fair}</gray>"
  count: "<gray>Benefícios: {:read}, {:edge}, {:raise}, {:pro}.</gray>"
  cheat: "<gray>Métodos: {:mark}, {:collude}, {:device}, {:switch}, {:shuffle}, {:team}, {:chips}, {:peek}, {:shuffler}.</gray>"

warning:
  bet: "<yellow>Cartas em {seconds} s. Aposte agora para jogar.</yellow>"
  last_bet: "<yellow>Cartas em {seconds} s. Aposte ou use `sit out` para manter o lugar.</yellow>"
  seat: "<yellow>Ainda jogando? Em {seconds} s você perde o lugar.</yellow>"
  dealer: "<yellow>A mesa espera por você. Em {seconds} s o crupiê da casa assume.</yellow>"

asks:
  hit: "{player} pede uma carta."
  double: "{player} pede para dobrar."
  split: "{player} pede para dividir."

room:
  charlie: "<gold>Um Charlie em {table}! {player} ganha {chips} {chips|ficha|fichas}.</gold>"
  win: "<gold>Festa em {table}: {player} ganha {chips} {chips|ficha|fichas}.</gold>"

benefit:
  deep: "considerar as cartas vistas"
  read: "ver a quem o sabot favorece"
  edge: "vantagem ao pensar de novo"
  raise: "subir a aposta sem alarde"
  pro: "+2 em três testes"

because:
  cannot_bust: "Nenhuma carta faz você estourar."
  near_charlie: "Mais uma carta e é um Charlie."
  too_low: "Esse total perde demais contra esta carta."
  dealer_may_bust: "Deixe o crupiê correr o risco de estourar."
  good_enough: "Outra carta faria mais mal do que bem."
  double: "A vantagem é sua, então aproveite."
  split: "Essas duas rendem mais separadas."
  surrender: "Continuar custaria mais que a metade."
  insure: "Ainda há muitos dez por sair."

remark:
  first_visit:
    - "{dealer}: “Um rosto novo. Boas-vindas, {player}.”"
    - "{dealer}: “Primeira vez, {player}? Boa sorte.”"
  greeting:
    - "{dealer}: “Bom ver você de novo, {player}.”"
    - "{dealer}: “Seu lugar de sempre, {player}.”"
    - "{dealer}: “Olá de novo, {player}.”"
  debtor:
    - "{dealer}: “Ah, {player}. A casa não esquece.”"
    - "{dealer}: “Veio acertar as contas, {player}?”"
  charlie:
    - "{dealer}: “Um Charlie! Muito bem, {player}.”"
    - "{dealer}: “Quase fiquei sem cartas, {player}.”"
  winning:
    - "{dealer}: “Que sequência, {player}.”"
    - "{dealer}: “Deixe um pouco para os outros, {player}.”"
    - "{dealer}: “De novo, {player}? Notável.”"
  losing:
    - "{dealer}: “Maré ruim, {player}.”"
    - "{dealer}: “As cartas estão duras hoje, {player}.”"
    - "{dealer}: “Que tal uma pausa, {player}?”"
  last_coin:
    - "{dealer}: “Era o que restava, {player}.”"
    - "{dealer}: “Acontece, {player}. Fica para outra noite.”"
  saved:
    - "{dealer}: “Tudo ou nada, {player}, e deu certo.”"
    - "{dealer}: “Que sangue-frio, {player}.”"
