# Russian. Model-translated, and not yet checked by a native speaker.
# Players act in the present tense, which has no gender, and names stand where they need no case ending.
language:
  name: Русский
  commands:
    bet: [ставка, ставлю, поставить]
    again: [повтор, повторить, снова]
    hit: [ещё, карту, ещё карту, хит]
    stay: [хватит, стоп, себе]
    double: [дабл, удвоить]
    split: [сплит, разделить]
    balance: [баланс, фишки]
    rules: правила
    pass: пас
    help: [помощь, справка]
    tables: столы
    join: [сесть, играть]
    watch: [смотреть, наблюдать]
    cancel: [отмена, отменить]
    sit out: [отойти, перерыв]
    leave: [уйти, выйти, встать]
    odds: шансы
    hand: [рука, карты]
    surrender: [сдаться, сдаюсь]
    insure: [страховка, застраховать]
    decline: [отказ, отказаться]
    seed: [слово, сид]
    proof: [сверка, пруф]
    pay: [перевод, перевести, заплатить]
    tip: [чаевые, на чай]
    buy: купить
    cashout: [обналичить, продать]
    history: история
    round: раунд
    stats: [статистика, стата]
    top: [топ, рейтинг]
    refill: [бонус, пополнить]
    borrow: [занять, одолжить]
    losslimit: [стоплосс, лимит потерь]
    exclude: самозапрет
    host: [создать, хост]
    host set: [настроить, хост настроить]
    agree: [согласиться, согласен, согласна]
    invite: [позвать, пригласить]
    practice: тренировка
    name: имя
    chat: чат
    language: язык
    sounds: [звуки, звук]
    roll: [бросок, ролл, бросить]
    think: [думать, подумать, подсказка]
    count: [считать, подсчёт]
    cheat: [мухлевать, мухлёж, жульничать]
    distract: отвлечь
    accept: принять
    secrets: [тайны, секреты]
    quick: [блиц, быстро]
    wisdom: мудрость
    charisma: харизма
    draw: половина
    press: [ва-банк, вабанк]
    sheet: [лист, анкета]
    condition: состояние
    gm: [мастер, гм]
    check: проверка
    resign: отставка
    gm accept: мастер принять
    confirm: подтвердить
    suspects: [подозрения, подозреваемые]
    swap: [замена, сменить дилера]
    shuffle: [тасовать, перетасовать]
    restrict: ограничить
    review: [камеры, запись]
    question: [допрос, допросить]
    refuse: выгнать
    pardon: [простить, оправдать]
    shift: смена
    shift start: [начать смену, смена начать]
    shift end: [сдать смену, закончить смену, смена сдать]
    deal: [раздать, раздача]
    reveal: [вскрыть, вскрыться]
    pause: пауза
    resume: [продолжить, дальше]
    nudge: поторопить
    skip: пропустить
    unseat: [выпроводить, кик]
    limit: [лимит, лимиты]
    open: открыть
    close: закрыть
    void: аннулировать
    hire: нанять
    fire: уволить
    wage: зарплата
    ban: [бан, забанить]
    unban: [разбан, разбанить]
    bans: баны
    dealers: дилеры
    place: привязать
    unplace: отвязать
    build: построить
    unbuild: [разобрать, снести]
    table add: [стол добавить, добавить стол]
    table set: [стол настроить, настроить стол]
    table dealer: стол дилер
    table remove: [стол удалить, удалить стол]
    bank: банк
    bank add: банк внести
    bank take: банк снять
    grant: выдать
    take: [изъять, забрать]
    refund: [возврат, вернуть]
    dispute: жалоба
    disputes: жалобы
    dismiss: отклонить
    books: отчёт
    credit: кредит
    debts: долги
    set: задать
    found: основать
    owner: владелец
    pay on: переводы вкл
    pay off: переводы выкл
    pending: спорные
    resolve: решить
    cashier open: [открыть кассу, касса открыть]
    cashier close: [закрыть кассу, касса закрыть]
    reload: [перечитать, перезагрузить]
    table title: стол название
    page: страница
    say: сказать
    shift cards: смена карты
    tournament: "турнир"
    enter: "записаться"
    withdraw: "сняться"
    tournament open: ["турнир открыть", "открыть турнир"]
    tournament start: ["турнир начать", "начать турнир"]
    tournament cancel: ["турнир отменить", "отменить турнир"]
  options:
    play: игра
    table: стол
    money: деньги
    social: друзья
    roleplay: [отыгрыш, рп]
    security: охрана
    dealer: [дилер, крупье]
    house: заведение
    banking: банк
    staff: [админ, админы]
    max: [макс, максимум]
    all: всё
    min: [мин, минимум]
    chips: [фишки, фишек, фишка, фишку]
    k: [к, тыс]
    m: [м, млн]
    profit: прибыль
    win: выигрыш
    streak: серия
    season: сезон
    week: неделя
    today: сегодня
    yesterday: вчера
    off: выкл
    classic: классика
    standard: стандарт
    decks: [колод, колоды, колода]
    double: [дабл, удвоение]
    split: сплит
    surrender: [сдаться, саррендер]
    insurance: страховка
    no-double: [без-дабла, без-удвоения]
    no-split: без-сплита
    no-surrender: [не-сдаваться, без-саррендера]
    no-insurance: без-страховки
    push: [пуш, ничья]
    no-push: [без-пуша, без-ничьих]
    fixed: мой-банк
    private: [приват, приватный]
    slow: медленно
    practice: тренировка
    solo: соло
    fair: [сверка, честный]
    think: [раздумья, думать]
    count: [подсчёт, считать]
    cheat: [мухлёж, мухлевать]
    quick: блиц
    no-think: без-раздумий
    no-count: без-подсчёта
    no-cheat: без-мухлежа
    no-quick: без-блица
    no-fair: без-сверки
    rotating: по-кругу
    anyway: всё-равно
    brief: кратко
    full: [подробно, полно]
    default: [сброс, по-умолчанию]
    on: вкл
    deep: глубоко
    read: расклад
    edge: перевес
    raise: повысить
    pro: профи
    mark: крап
    collude: сговор
    device: прибор
    switch: подмена
    shuffle: подтасовка
    team: команда
    peek: подглядеть
    shuffler: [машинка, шаффл-машина]
    intelligence: [интеллект, инт]
    wisdom: [мудрость, мдр]
    charisma: [харизма, хар]
    dexterity: [ловкость, лов]
    sleight: [ловкость-рук, руки]
    deception: обман
    perception: [восприятие, внимательность]
    insight: проницательность
    tools: инструменты
    gambler: [профи, картёжник]
    contact: связи
    distracted: рассеянность
    intoxicated: опьянение
    none: [нет, норма]
    adv: [преимущество, преим]
    dis: помеха
    bare: без-мебели
    standard-simplified: упрощённый
    floor: резерв
    daily_loss_limit: лимит_убытка
    player_daily_win_limit: лимит_выигрыша
    player_daily_loss_limit: лимит_проигрыша
    daily_tip_limit: лимит_чаевых
    done: [прошёл, да]
    undone: [не-прошёл, нет]
    rolls: броски
    no-rolls: без-бросков
    no-slow: не-медленно
    vs: против
    tournament: "турнир"
    titles: "титулы"
    hands: "раздачи"
    prize: "приз"
  labels:
    AMOUNT: СУММА
    NAME: ИМЯ
    TABLE: СТОЛ
    TOPIC: ТЕМА
    SEAT: МЕСТО
    WORD: СЛОВО
    ROUND: РАУНД
    NUMBER: НОМЕР
    DAYS: ДНИ
    DAY: ДЕНЬ
    MIN: МИН
    MAX: МАКС
    OPTIONS: ОПЦИИ
    CODE: КОД
    DICE: КУБИКИ
    BENEFIT: ЦЕЛЬ
    METHOD: СПОСОБ
    DETAIL: ДЕТАЛИ
    CHANGE: ПРАВКА
    CONDITION: СОСТОЯНИЕ
    SKILL: НАВЫК
    DC: СЛ
    MINUTES: МИНУТЫ
    REASON: ПРИЧИНА
    HOUSE: ЗАВЕДЕНИЕ
    RADIUS: РАДИУС
    RULES: ПРАВИЛА
    LIMIT: ЛИМИТ
    OWNER: ВЛАДЕЛЕЦ
    MODIFIER: МОДИФИКАТОР
    TITLE: НАЗВАНИЕ
    WORDS: ТЕКСТ
    BUYIN: "ВЗНОС"
    N: "N"

mark: "<gold>♠ </gold>"

card: {ace: "A", jack: "J", queen: "Q", king: "K"}

button:
  hit: "Ещё"
  stay: "Хватит"
  double: "Дабл"
  split: "Сплит"
  surrender: "Сдаться"
  insure: "Страховка"
  decline: "Отказ"
  again: "Повтор"
  amount: "{amount}"
  other: "Своя…"
  bet: "Ставка…"
  join: "Сесть"
  leave: "Уйти"
  tables: "Столы"
  table: "{table}"
  rules: "Правила"
  older: "Раньше"
  more: "Ещё"
  round: "Раунд"
  refund: "Вернуть"
  dismiss: "Отклонить"
  language: "{name}"
  shift_start: "Начать смену"
  shift_end: "Сдать смену"
  deal: "Раздать"
  reveal: "Вскрыть"
  secrets: "…"
  accept: "Принять"
  think: "Думать"
  deep: "Глубоко"
  read: "Расклад"
  edge: "Перевес"
  raise: "Повысить"
  pro: "Профи"
  mark: "Крап"
  collude: "Сговор"
  device: "Прибор"
  switch: "Подмена"
  shuffle: "Подтасовка"
  team: "Команда"
  chips: "Фишки"
  peek: "Подглядеть"
  shuffler: "Машинка"
  distract: "Отвлечь"
  wisdom: "Мудрость"
  charisma: "Харизма"
  draw: "Половина"
  press: "Ва-банк"
  confirm: "Подтвердить"
  enter: "Записаться"
  withdraw: "Сняться"

hand:
  hard: "{cards} = {total}"
  soft: "{cards} = софт {total}"
  aces: "{cards} = {total} <gray>(все тузы по 1)</gray>"
  bust: "{cards} = <red>{total}, перебор</red>"
  numbered: "{player} #{number}"

seat:
  taken: "Ты за столом {table}: {chips} {chips|фишка|фишки|фишек}, ставки {min}-{max}."
  surprises: "<gray>Учти: {surprises}</gray>"
  how_to_bet: "Сделай ставку: `bet {min}`."
  left: "Ты покидаешь стол {table}."
  left_in_round: "Ты покидаешь стол {table}. Этот раунд тебе зачтётся."
  closed: "Стол {table} закрылся."
  lost_no_bets: "Два раунда без ставки: ты уступаешь место."
  lost_sat_out: "Перерыв затянулся, ты уступаешь место. Вернуться: `join {table}`."
  lost_timeouts: "Время вышло дважды: ты уступаешь место."
  lost_idle: "Никто не ставит, и ты покидаешь стол {table}."
  banked_idle: "Ты раунд за раундом молча держишь банк, поэтому покидаешь стол {table}."
  still_banking: "<yellow>Ты здесь? Введи `hand`, иначе твой следующий банк станет последним.</yellow>"
  how_to_play: "<gray>Жми на ходы или вводи их: `hit`.</gray>"
  unseated: "Тебя просят покинуть стол {table}."
  will_unseat: "{player} уйдёт после этого раунда."
  sitting_out: "Место за тобой на {rounds} {rounds|раунд|раунда|раундов}. Вернуться: `join` или ставка."
  still_in_round: "Этот раунд тебе зачтётся."
  watching: "Ты следишь за столом {table}. Перестать: `leave`."

table:
  joined: "<gray>{player} садится за стол.</gray>"
  left: "<gray>{player} встаёт из-за стола.</gray>"
  sits_out: "<gray>{player} берёт перерыв.</gray>"
  sits_in: "<gray>{player} снова в игре.</gray>"
  deals: "{dealer} сдаёт и держит банк. Ставки {min}-{max}."
  deals_alone: "{dealer} держит банк (ставки {min}-{max}) и ждёт игроков."
  skipped: "<gray>{player} не покрывает ставки, сдаёт следующий.</gray>"
  shuffled: "<gray>{dealer} тасует карты.</gray>"
  paused: "<yellow>{player} объявляет паузу, до {seconds} с.</yellow>"
  resumed: "<yellow>Игра продолжается.</yellow>"
  nudged: "{dealer} выжидающе смотрит: «{player}?»"

bet:
  invited: "Ставь: {buttons}"
  dialog_title: "Твоя ставка"
  dialog_slider: "Фишки"
  dialog_button: "Поставить"
  placed: "{player} ставит {amount}."
  first: "{player} ставит {amount}. Ждём остальных {seconds} с."
  standing: "Твоя ставка {amount} ждёт раздачи."
  kept: "Твоя ставка {amount} пойдёт на следующий раунд."
  cancelled: "{player} забирает ставку {amount}."
  all_is_max: "Не все фишки: максимум здесь {amount}."
  not_kept: "Твоя ставка {amount} не принята. {why}"
  returned: "Твоя ставка {amount} возвращена."
  waiting: "<gray>Раздача немного подождёт: {players}.</gray>"

round:
  shows: "{dealer} открывает {card}."
  dealt: "{player}: {hand}"
  dealt_alone: "{dealer}: {card}. {player}: {hand}"
  staked: "{player}: {hand}, ставка {stake}"
  turn: "<gray>Ходит {player}.</gray>"
  prompt: "{dealer}: {card}. {player}: {hand}\nТвой ход, ставка {stake}: {moves}"
  insurance_prompt: "{dealer}: {card}. {player}: {hand}\nСтрахуешь {stake}? Это ставка {insurance} на блэкджек дилера, 2:1. {moves}"
  insurance_offered: "<gray>{dealer} предлагает страховку.</gray>"
  warning_stay: "<yellow>Ещё {seconds} {seconds|секунда|секунды|секунд}, потом зачтётся «хватит».</yellow>"
  warning_decline: "<yellow>Ещё {seconds} {seconds|секунда|секунды|секунд}, потом отказ от страховки.</yellow>"
  timed_out: "<gray>{player}: время вышло.</gray>"
  skipped: "<gray>{dealer} больше не ждёт: {player} теряет ход.</gray>"
  dealer_draws: "<gray>{dealer}: {hand} и берёт ещё…</gray>"
  dealer: "{dealer}: {hand}"
  resumed: "Раунд за столом {table} продолжается."
  pass: "Принято. Пасовать не нужно: игра идёт сама."
  pass_on_turn: "Пас не считается ходом. Не брать карт: `stay`."

move:
  hit: "{player} берёт: {hand}"
  stay: "{player} стоит: {hand}"
  double: "{player} удваивает до {stake}: {hand}"
  split: "{player}, после сплита: {hand}"
  surrender: "{player} сдаётся."
  insure: "{player} страхуется на {insurance}."
  decline: "{player} не страхуется."
  rolled: "{player} выбрасывает {roll}: {hand}"

result:
  bust: "перебор ({total}), {net}"
  dealer_21: "21 у дилера бьёт всё, {net}"
  dealer_blackjack: "у дилера блэкджек, {net}"
  charlie: "Чарли из {count} карт, {pays}, {net}"
  two_card_21: "21 с двух карт, {pays}, {net}"
  twenty_one: "21 платит {pays}, {net}"
  win: "{total} бьёт {dealer_total}, {net}"
  dealer_bust: "у дилера перебор, {net}"
  tie: "по {total}, ничья за дилером, {net}"
  push: "по {total}, ничья, {net}"
  lose: "{total} меньше {dealer_total}, {net}"
  surrender: "сброс за полставки, {net}"
  void: "аннулировано, {net}"
  listed: "{result}."
  insured: "{result}; страховка {net}"
  forfeit: "мухлёж раскрыт, {net}"
  quick: "блиц, {net}"
  blackjack: "блэкджек, {pays}, {net}"

settled:
  hand: "{player}: {result}"
  alone: "{player}: {result} ({chips} {chips|фишка|фишки|фишек}) {again}"
  chips: "У тебя {chips} {chips|фишка|фишки|фишек}. {again}"
  banker: "Твой банк за раунд: {net} ({chips} {chips|фишка|фишки|фишек}) {again}"
  while_away: "Твой итог в раунде {round}: {results}"
  banked_while_away: "Твой банк в раунде {round}: {net}"
  refunded: "Раунд {round} аннулирован, ставка возвращена."

brief:
  first_bet: "{player} ставит {amount}. Раздача через {seconds} с."
  own_bet: "Ты ставишь {amount}."
  row: "{items}"
  dealt: "{player} {cards}"
  hand: "{player} {hand}"
  prompt: "Ставка {stake}: {hand} vs {card} {moves}"
  split_prompt: "Рука {number}, ставка {stake}: {hand} vs {card} {moves}"
  insurance_prompt: "{hand} vs {card}. Страховка - это ставка {insurance} на блэкджек дилера, 2:1. {moves}"
  stay: "<gray>Ты стоишь на {total}.</gray>"
  split: "{player} делит: {first} и {second}"
  net: "{player} {net}"
  shuffled: "<gray>Тасовка.</gray>"
  own_net: "Ты {net} ({chips} {chips|фишка|фишки|фишек})"
  result: "Ты: {results} ({chips} {chips|фишка|фишки|фишек})"
  banked: "Твой банк {net} ({chips} {chips|фишка|фишки|фишек})"
  insurance_offer: "{insurance} на блэкджек дилера? {moves}"

bar:
  playing: "{hands} <gray>•</gray> {dealer} <gray>•</gray> {turn}"
  watching: "{dealer} <gray>•</gray> {turn}"
  dealer: "{dealer} {cards}"
  turn: "Ходит {player}"
  your_turn: "<green>Твой ход</green>"
  insurance: "Страховка"
  paused: "<yellow>Пауза</yellow>"
  clock: "Твой ход"

where:
  ways: "{buttons}"
  unseated: "Блэкджек! У тебя {chips} {chips|фишка|фишки|фишек}, ставки от {min}.\n{next}"
  seated: "Ты за столом {table}, у тебя {chips} {chips|фишка|фишки|фишек}."
  dealing: "В следующем раунде ты сдаёшь и держишь банк."
  may_bet: "Карт пока нет. `bet AMOUNT`, от {min} до {max}."
  between_rounds: "Карт пока нет. Ставки: {bets}."
  bets: "Ставки: {bets}."
  bet: "{player} {amount}"
  yet_to_bet: "<gray>Пока без ставки: {players}.</gray>"
  on_shift: "Ты на смене за столом {table}."
  gm: "Ты ведущий за столом {table}."

balance:
  free: "У тебя {chips} {chips|фишка|фишки|фишек}."
  held: "У тебя {chips} {chips|фишка|фишки|фишек}, на кону {held}."
  credit: "Кредитный лимит: {line}. Твой долг: {debt}."
  practice: "За этим столом у тебя {chips} {chips|фишка|фишки|фишек} для учёбы."

tables:
  join: "Сесть за стол: {buttons}"
  line: "`join {table}` {dealer}, {min}-{max}, занято {seated}/{seats}"
  closed: "<gray>{table}: закрыт</gray>"
  rotating: "сдают игроки"
  more: "<gray>…и ещё {count}.</gray>"
  placed: "`join {table}` {dealer}, {min}-{max}, занято {seated}/{seats}, в точке {place}"
  private: "<gray>{table}: приватный</gray>"
  elsewhere: "<gray>{table}: сервер {server}, {min}-{max}, занято {seated}/{seats}</gray>"

rules:
  title: "<gold>{table}: {rules}, ставки {min}-{max}</gold>"
  standard_simplified: "упрощённый стандарт"
  classic: "классический блэкджек"
  surprise_ties: "Ничья за дилером."
  surprise_21: "21 у дилера бьёт всё."
  surprise_aces: "Тузы падают разом: A A = 2."
  cards_d10: "Каждая карта - бросок d10: 1 - туз, 10 - картинка."
  cards_d13: "Каждая карта - бросок d13; 10, J, Q и K дают десять."
  cards_shoe: "В шузе {decks} {decks|колода|колоды|колод}, тасуют после раздачи 75%."
  aces_all_drop: "Туз даёт 11. При переборе все тузы дают по 1."
  aces_one_by_one: "Тузы дают 11 и падают до 1 по одному."
  dealer_stands: "Дилер стоит на любых {stands_on} и выше."
  dealer_hits_soft: "Дилер стоит на {stands_on}, но берёт на софт {stands_on}."
  ties_dealer: "Ничья за дилером."
  ties_push: "При ничьей ставка остаётся у тебя."
  dealer_21_wins: "21 у дилера бьёт всё."
  peek: "Дилер проверяет блэкджек до твоего хода."
  no_peek: "Блэкджек дилера виден в конце и забирает даблы."
  pays: "Победа платит 1:1, за 21 дают {twenty_one}, с двух карт {two_card_21}."
  charlie: "{charlie_cards} {charlie_cards|карта|карты|карт} без перебора: выплата {charlie}."
  double: "Дабл на двух картах: ставка вдвое и одна карта."
  no_double: "Дабла нет."
  split: "Сплит пар: максимум {hands} {hands|рука|руки|рук}; тузам по одной карте."
  no_split: "Сплита нет."
  double_after_split_none: "После сплита дабла нет."
  double_after_split_one: "После сплита дабл только на одной руке."
  double_after_split_any: "После сплита дабл на любой руке."
  plain_21_after_split: "21 после сплита считается обычным 21."
  surrender: "На первых двух картах можно сдаться за полставки."
  insurance: "Страховка против туза платит 2:1."
  rotating: "Раздача и банк переходят по кругу."
  fair: "Любую карту можно сверить: `seed WORD` до раунда и `proof` после."
  fixed: "Сдаёт и держит банк всегда хозяин стола."
  practice: "Фишки учебные. Они исчезнут, когда стол закроется."
  cheating: "<yellow>За этим столом персонажи могут мухлевать.</yellow>"
  timers: "Ход длится {turn} с, пауза до {pause} с."
  pays_blackjack: "Победа платит 1:1, за 21 дают {twenty_one}, за блэкджек {two_card_21}."
  paragraph: "{sentences}"

quiet:
  turn: "Твой ход: {hand} против {card}"
  next_move: ""
  result: "Ты: {net} ({chips} {chips|фишка|фишки|фишек})"

world:
  title: "<gold>{table}</gold>"
  limits: "Ставки {min}-{max}"
  closed: "<red>Закрыт</red>"
  paused: "<yellow>Пауза</yellow>"
  dealer: "<gold>{dealer}</gold>"
  free: "<aqua>Свободно</aqua>"
  seated: "{player}"
  staked: "{player} <gold>{amount}</gold>"
  hard: "{total}"
  soft: "Софт {total}"
  bust: "<red>Перебор {total}</red>"
  in_play: "<yellow>> {total}</yellow>"
  won: "{total} <green>победа</green> {net}"
  lost: "{total} <red>проигрыш</red> {net}"
  even: "{total} <gray>при своих</gray>"
  sit: "<aqua>Сесть</aqua>"
  leave: "<gray>Уйти</gray>"
  bet: "<gold>Ставка {amount}</gold>"
  go_on: "<green>{move}</green>"
  stop: "<red>{move}</red>"

unbuildable:
  old: "Построенным столам нужен Minecraft 1.20 или новее, так что здесь игра идёт в чате."
  unknown_version: "Пока версия сервера неизвестна, построенные столы играют в чате. Перезапусти его или задай server.version."
  broadcast: "Пока в server.properties нет broadcast-rcon-to-ops=false, построенные столы играют в чате: иначе операторам объявлялась бы каждая карта."
  no_data: "Построенным столам нужна команда data, а в Folia её нет, так что здесь игра идёт в чате."

illegal:
  not_your_turn: "Ходит {player}. Подожди или см. `hand`."
  insurance_first: "Сначала `insure` или `decline`."
  no_insurance_now: "Страховку сейчас не предлагают. {next}"
  insurance_range: "Страховка: от 1 до {half}, половины ставки. `insure {half}` или `decline`."
  not_at_this_table: "За этим столом нет хода «{move}». {next}"
  first_two_cards: "«{move}» - только на первых двух картах. {next}"
  not_after_split: "После сплита нет хода «{move}». {next}"
  one_double: "После сплита дабл только на одной руке. {next}"
  not_a_pair: "Разделить можно только пару. {next}"
  no_more_splits: "Больше делить нельзя. {next}"
  player_short: "На ход «{move}» у тебя лишь {chips}. {next}"
  banker_short: "Банк не покроет ход «{move}». {next}"

refused:
  as: "<red>{why}</red>"
  unknown_command: "Команды «{typed}» нет. См. `help`."
  did_you_mean: "Команды «{typed}» нет. Может, `{usage}`?"
  usage: "Вводи так: `{usage}`"
  too_long: "Это длиннее {most} {most|символа|символов|символов}. Сократи."
  not_an_amount: "«{typed}» не годится. Нужно целое число: 50 или 1к."
  two_amounts: "«{typed}» не годится: это {small} или {large}? Введи целое число одними цифрами."
  amount_too_big: "Сумма не может быть больше {most}. Уменьши её."
  too_many_in_play: "В игре стало бы больше {most} {most|фишки|фишек|фишек}. Уменьши сумму."
  no_such_table: "Нет стола или игрока за столом с именем {name}. См. `tables`."
  which_table: "Стола с точным именем {name} нет. Может, {names}?"
  not_seated: "Ты не за столом. Попробуй `join`."
  already_seated: "Ты уже за столом {table}. См. `hand`."
  table_full: "За столом {table} нет мест. См. `tables`."
  closed: "Стол {table} закрыт. См. `tables`."
  hand_elsewhere: "Дождись конца своего раунда за столом {table}."
  no_hand: "У тебя нет карт в игре. {next}"
  dealers_turn: "Ходит дилер. Дождись итога."
  bet_in_round: "Доиграй раунд, потом ставь снова. См. `hand`."
  bet_dealt: "Карты розданы, ставка в силе. См. `hand`."
  nothing_to_cancel: "Ставки нет, забирать нечего. См. `balance`."
  banks_every_round: "Здесь ты всегда держишь банк. Перестать: `leave`."
  no_last_bet: "Ставок ещё не было. Попробуй `bet AMOUNT`."
  under_min: "Минимум здесь {min}. Попробуй `bet {min}`."
  over_max: "Твой максимум здесь {most}. Попробуй `bet {most}`."
  short: "Столько у тебя нет. Твой максимум {most}. Попробуй `bet {most}`."
  broke: "У тебя {most} {most|фишка|фишки|фишек}, а ставки от {min}. {next}"
  over_cover: "Банк покроет тебе не больше {most}. Попробуй `bet {most}`."
  no_cover: "Банк покроет лишь {most}, а ставки от {min}. Зайди позже или см. `tables`."
  nobody_can_deal: "Держать банк некому: нужно иметь {cover} {cover|фишку|фишки|фишек} на место. Дождись того, кто сможет, или см. `tables`."
  host_away: "Банк держит {player}, но сейчас не за столом. Подожди или открой свой: `host`."
  tip_limit: "Лимит чаевых: {limit} в день. До 00:00 {zone} можно дать ещё {most}."
  you_deal: "В этом раунде ты сдаёшь, а не ставишь. Жди остальных."
  you_deal_next: "Твоя очередь сдавать пропущена. Следующий банк твой, ставь после него."
  bank_short: "В банке свободно лишь {most}, остальное на кону. Больше не снять."
  role: "У тебя нет нужной роли: это для {roles}. Обратись к ним или см. `help`."
  no_position: "Сервер не может сказать, где ты: в нём, как в Folia, нет команды data. Задай столу place в config.yaml по координатам из F3."
  number_range: "«{typed}» не годится. Нужно целое число от {min} до {max}."
  not_one_of: "«{typed}» нет среди вариантов: {choices}."
  no_such_player: "Игрока {name} нет ни в сети, ни среди счетов. Проверь имя или попроси зайти."
  which_player: "Игрока с точным именем {name} нет. Может, {names}?"
  ambiguous: "Имя {name} подходит нескольким: {names}. Учти регистр."
  bad_character_name: "В имени до {most} знаков: буквы, цифры, пробелы, точки, дефисы. Выбери другое."
  bad_table_name: "Имя - одно слово до 24 знаков: буквы, цифры, - и _. Выбери другое."
  name_taken: "Имя {name} занято или похоже на занятое. Выбери другое."
  no_such_house: "Заведения {name} нет. Есть такие: {names}."
  wage_range: "Ты можешь платить не больше {most}. Мало? Обратись к админам."
  not_your_house: "Это чужое заведение. Обратись к владельцу или админам."
  owns_one: "{player} уже владеет заведением {house}. Выбери другого или сначала `owner {house} NAME`."
  too_many_tables: "У заведения максимум {most} {most|стол|стола|столов}. Сначала `table remove TABLE`."
  table_in_config: "Стол {table} задан в config.yaml. `close {table}` или удали его там."
  table_opened_in_game: "Стол {table} уже открыт в игре. Укажи в config.yaml другое имя."
  closed_by_staff: "Это закрыли админы, и открыть могут только они. Обратись к ним."
  limits_range: "Лимиты идут по возрастанию, в пределах от {min} до {max}."
  credit_range: "Ты можешь дать кредит до {most}. Мало? Обратись к админам."
  in_debt: "Твой долг {debt}, и до погашения передавать фишки нельзя. Его гасят выигрыши и любые полученные фишки."
  at_stake: "Доступно лишь {most}: ещё {held} на кону или дано в долг. Дождись возврата."
  only_has: "Доступно лишь {most}. {next}"
  pay_is_off: "Админы отключили переводы. Если очень нужно, обратись к ним."
  pay_yourself: "Себе перевести нельзя. Выбери другого: `pay NAME AMOUNT`"
  nobody_to_tip: "За твоим столом нет игрока-дилера от заведения. Кто где сдаёт: `tables`."
  banned: "У тебя бан за этим столом. Обратись к админам."
  excluded: "У тебя самозапрет. Осталось дней: {days}. Пока можно `watch`."
  exclusion_stands: "Твой самозапрет уже дольше, и сократить его нельзя. Можно только продлить."
  already_banned: "{player} уже в бане. Снять: `unban {player}`."
  not_banned: "{player} не в бане у этого заведения. Проверь имя или обратись туда, где выдан бан."
  already_hired: "{player} уже в штате и может `shift start`."
  not_hired: "{player} не работает в этом заведении. Проверь имя и заведение."
  not_hired_there: "Стол {table} не из заведения, где ты работаешь. Выбери другой: `tables`."
  on_shift: "Ты уже на смене за столом {table}. Сначала `shift end`."
  off_shift: "Ты не на смене. Сначала `shift start`."
  own_table: "Нельзя играть за столом, где ты на смене. Сначала `shift end`."
  needs_dealer: "Столу {table} нужен дилер на смене. Подожди или см. `tables`."
  house_halted: "Заведение не принимает ставки: {why}. {next}"
  daily_win_limit: "Дневной лимит выигрыша {limit} достигнут. Сброс в 00:00 {zone}."
  daily_loss_limit: "Дневной лимит проигрыша {limit} достигнут. Сброс в 00:00 {zone}."
  table_win_limit: "Лимит выигрыша за этим столом, {limit} в день, достигнут. Сброс в 00:00 {zone}. См. `tables`."
  table_loss_limit: "Лимит проигрыша за этим столом, {limit} в день, достигнут. Сброс в 00:00 {zone}. См. `tables`."
  not_running: "Ты не ведёшь стол. Сначала `watch TABLE` или сядь за свой."
  not_your_turn_to_deal: "Этот раунд сдаёшь не ты. Жди вызова или `shift end`."
  not_at_your_table: "{player} не за твоим столом. Проверь имя или подожди."
  round_in_play: "Дождись конца раунда."
  no_round: "Там сейчас нет раунда. См. `tables`."
  no_bets: "Ставок ещё нет. Дождись первой."
  nothing_to_reveal: "Сейчас не время вскрывать руку дилера. См. `hand`."
  nobody_to_nudge: "Стол этого игрока не ждёт. См. `hand`."
  nobody_to_skip: "{player} сейчас не ходит. См. `hand`."
  nudge_first: "Сначала `nudge {player}` и подожди {seconds} с."
  skip_too_soon: "Подожди ещё {seconds} с, потом `skip {player}`."
  paused: "Стол на паузе. Жди её конца или `resume`."
  not_paused: "Стол не на паузе. Остановить: `pause`."
  too_many_pauses: "На раунд максимум {most} {most|пауза|паузы|пауз}. Жди следующего."
  no_table_near: "Рядом нет столов. См. `tables`."
  other_server: "Стол {table} на сервере {server}. См. `tables`."
  chair_taken: "Место {number} занято. Выбери другое или просто `join`."
  not_built: "Стол {table} не построен. Сначала `build {table}`."
  too_far: "Стол {table} слишком далеко, в точке {place}. Подойди к нему."
  watch_seated: "Сначала освободи место: `leave`."
  private: "Стол {table} приватный. Попроси приглашение у хозяина или см. `tables`."
  social_off: "Админы отключили частные игры. См. `tables`."
  too_many_social: "Частных игр слишком много. Выбери одну из них: `tables`"
  not_practice: "Это не учебный стол. Попробуй `host solo`."
  no_service: "Заведение тебя не обслуживает. Осталось минут: {minutes}. Приходи потом."
  not_for_console: "У консоли нет ни фишек, ни места: это может только игрок."
  wrong_code: "Код неверен или устарел. Повтори команду."
  over_own_cover: "Здесь ставка не больше той, что ты покрываешь, держа банк: {most}. Попробуй `bet {most}`."
  over_passing: "Платежи отключены: сегодня против других игроков можно рискнуть ещё только {most}. Попробуй `bet {most}`."
  passed_enough: "Платежи отключены, и до 00:00 {zone} столько проиграть другим игрокам нельзя. Попробуй столы заведения или `host practice`."
  someone_left: "Тот, кто ушёл, ждёт свои фишки. Дождись конца раунда."
  has_a_stake: "Твои фишки в игре, поэтому сократить чужой ход нельзя. Дождись конца времени."
  already_nudged: "Напоминание уже было. Подожди."
  slow_down: "Слишком много сообщений для стола. Повтори через {seconds} с."
  not_a_name: "Это можно принять за слова казино. Попробуй до четырёх слов, без чисел и без \"ты\"."
  needs_slash: "В чате за тебя может сойти чужой ник, а с `{usage}` нет."
  nothing_more: "Продолжения нет. Спроси снова или см. `help`."
  card_coming: "Дилер сейчас выдаст тебе карту. Дождись её."
  join_first: "За столом {table} играют всерьёз, на фишки. Посмотри `rules {table}`, затем `join {table}`."

receipt:
  missed: "На всякий случай: {what}, {net}."
  balance: "Теперь у тебя {chips} {chips|фишка|фишки|фишек}."
  pay: "перевод между тобой и игроком {player}"
  tip: "чаевые между тобой и игроком {player}"
  grant: "выдача фишек"
  refill: "бонус"
  take: "админы изъяли фишки"
  fine: "штраф за мухлёж"
  refund: "возврат ставки с закрывшегося стола"
  bank: "перевод между тобой и банком твоего заведения"
  loss_refund: "возврат твоего проигрыша в раунде"
  restitution: "возврат выигрыша уличённого шулера"
  season: "начало нового сезона"
  quick: "блиц за твоим банком, игрок {player}"
  wages: "зарплата за смену"
  bought: "покупка фишек"
  cashed_out: "обналичивание фишек"
  called_off: "обмен, отменённый кассой"
  held: "обмен, фишки по которому удержаны до решения админов"
  tournament: "твой итог в турнире"
  buy_in_back: "возврат взноса за турнир"

next:
  start: "Попробуй `bet {min}`, `tables` или `help`."
  bet: "Начни так: `bet AMOUNT`."
  hand: "См. `hand`."
  hit_or_stay: "`hit` или `stay`."
  decline: "Страхуйся на меньшее или `decline`."
  refill: "Пополни счёт: `refill`."
  borrow: "Попроси кредит: `borrow {amount}`."
  buy: "Купи фишки: `buy AMOUNT`."
  practice: "Пополни счёт: `practice {amount}`."
  ask: "Попроси фишек у админов."
  ask_or_practise: "Попроси фишек у админов или потренируйся: `host solo`"
  less: "Укажи столько или меньше."
  when_funded: "Повтори, когда будут фишки."
  elsewhere: "Зайди позже или см. `tables`."
  banking: "См. `help banking`."

# In the genitive, after "для".
role:
  banker: "тех, кто держит банк"
  host: "хозяев столов"
  gm: "мастеров"
  dealer: "дилеров"
  owner: "владельцев"
  staff: "админов"

trouble:
  unanswered: "Ответ на прошлую команду до тебя ещё не дошёл, и новая пропущена. Дождись его и повтори."
  lagged: "Карты до тебя ещё не дошли, и ход не засчитан. Повтори, когда их увидишь."
  flood: "Слишком много команд разом. Лишние пропущены. Дождись ответов."
  frozen: "Казино не может сохраниться, игра заморожена. Последняя команда не засчитана. Фишки целы. Сообщи админам."
  frozen_until_mended: "Казино не может сохраниться, игра заморожена до починки админами. Последняя команда не засчитана."
  thawed: "Казино снова сохраняется, игра продолжается."
  failed: "Произошёл сбой, ничего не изменилось. Сообщи админам."
  unheard: "Команда пропущена: в чате не видно имени аккаунта. Сними ник или обратись к админам."
  unheard_slash: "Под ником играй через `help` и другие слэш-команды."
  no_slash: "Слэш-команды здесь отключены. Пиши в чат, например `help`."
  old_button: "Эта кнопка устарела. Что сейчас за столом: `hand`."
  no_answer: "Сервер не дал нужного ответа. Ничего не изменилось. Повтори."
  table_broken: "<red>Стол {table} пришлось закрыть, все ставки возвращены.</red>"
  confirm: "<gray>{why}</gray>\n<yellow>Это твоя команда: {typed}?</yellow> {button} `confirm {code}`"
  needs_click: "В чате за тебя может сойти чужой ник или мост."
  emote_first: "После эмоции считается только ход, например `hit`. В остальных случаях ставь эмоцию в конец."

help:
  play: "<gold>Подойди к 21 ближе дилера, но без перебора.</gold>"
  line: "`{usage}` <gray>{about}</gray>"
  table: "<gold>Столы и редкие ходы</gold>"
  money: "<gold>Твои фишки</gold>"
  social: "<gold>Игра с друзьями</gold>"
  dealer: "<gold>Как вести стол</gold>"
  house: "<gold>Управление заведением</gold>"
  banking: "<gold>Фишки заведения</gold>"
  staff: "<gold>Только для админов</gold>"
  more: "Подробнее, `help TOPIC`: {topics}"
  topic: "{topic}"
  roleplay: "<gold>Отыгрыш персонажа, где стол это позволяет</gold>"
  security: "<gold>Работа с подозреваемыми</gold>"
  next_page: "{button}"
  tournament: "<gold>Турниры</gold>"

about:
  bet: "сесть и поставить"
  again: "повторить прошлую ставку"
  hit: "взять карту"
  stay: "больше не брать"
  double: "удвоить ставку за последнюю карту"
  split: "разделить пару на две руки"
  surrender: "сбросить руку за полставки"
  insure: "ставка на блэкджек дилера"
  decline: "не брать страховку"
  seed: "подмешать слово в карты стола со сверкой"
  proof: "сверить карты раунда"
  pass: "не считается ходом"
  hand: "снова показать стол"
  balance: "сосчитать фишки"
  rules: "как играют за этим столом"
  tables: "список столов"
  join: "за стол или к игроку"
  cancel: "забрать ставку до раздачи"
  sit_out: "придержать место на несколько раундов"
  leave: "освободить место"
  help: "команды по темам"
  watch: "следить за столом, не садясь"
  pay: "передать фишки игроку"
  tip: "дать дилеру на чай"
  history: "твои последние раунды"
  stats: "твои успехи"
  round: "разбор раунда"
  roll: "при всех: d10 или, скажем, 2d6+1"
  top: "богачи или лидеры"
  refill: "пополнить счёт, раз в день"
  borrow: "попросить кредит у заведения"
  losslimit: "лимит потерь за день или {:off}"
  host_set: "правила и ставки твоего стола"
  agree: "держать банк по новым правилам"
  table_set: "изменить правила или ставки"
  table_dealer: "дать имя дилеру"
  exclude: "закрыть себе игру; без отмены"
  host: "открыть свой стол"
  invite: "пригласить друга за стол"
  practice: "задать себе учебные фишки"
  name: "задать имя персонажа"
  chat: "сколько сообщают столы"
  language: "выбрать язык"
  sounds: "слышать столы или нет"
  shift: "твои текущие итоги"
  shift_start: "встать за стол дилером"
  shift_end: "закончить и увидеть итоги"
  deal: "закрыть ставки и раздать"
  reveal: "сыграть руку дилера"
  pause: "остановить стол ради сцены"
  resume: "снять паузу"
  nudge: "окликнуть того, кого ждут"
  skip: "завершить ход после оклика"
  unseat: "попросить игрока уйти"
  limit: "задать ставки стола"
  open: "открыть стол или все"
  close: "закрыть стол или все"
  void: "вернуть ставки раунда"
  hire: "взять дилера в штат"
  fire: "уволить дилера"
  wage: "плата дилерам за раунд"
  ban: "закрыть игроку вход"
  unban: "пустить обратно"
  bans: "кто в бане"
  dealers: "кто в штате"
  place: "закрепить стол там, где ты"
  build: "поставить стол перед собой"
  unbuild: "убрать построенный стол"
  unplace: "разрешить игру откуда угодно"
  table_add: "открыть ещё стол"
  table_remove: "убрать добавленный стол"
  bank: "показать банк"
  bank_add: "внести фишки"
  bank_take: "снять фишки"
  grant: "дать игроку фишки"
  take: "забрать фишки игрока"
  credit: "кредитный лимит; 0 снимает"
  debts: "кто сколько должен"
  refund: "вернуть проигрыш"
  dispute: "обжаловать свой раунд"
  disputes: "открытые жалобы"
  dismiss: "отклонить жалобу"
  books: "итоги заведения"
  set: "{:floor} или дневной лимит, либо {:off}"
  found: "дать игроку заведение"
  owner: "передать заведение"
  pay_on: "разрешить переводы игрокам"
  pay_off: "запретить их"
  reload: "заново загрузить config.yaml"
  odds: "у кого перевес"
  think: "вспомнить лучший ход"
  count: "считать карты в шузе"
  cheat: "рискнуть ставкой"
  distract: "облегчить следующий мухлёж"
  accept: "вступить в сговор"
  secrets: "скрытые кнопки для всего этого"
  quick: "вечер игры в три этапа"
  wisdom: "выдержать накал блица спокойно"
  charisma: "выдержать его с обаянием"
  draw: "последняя рука блица, на половину"
  press: "то же, на всю сумму"
  sheet: "лист персонажа; правят админы"
  condition: "{:distracted}, {:intoxicated} или {:none}"
  gm: "назначить мастера или {:off}"
  check: "назначить проверку, или НАВЫК {:vs} ИМЯ НАВЫК"
  resign: "перестать быть мастером"
  suspects: "кто на примете и почему"
  swap: "сменить дилера"
  shuffle: "перетасовать досрочно"
  restrict: "урезать ставки подозреваемого"
  review: "посмотреть запись"
  question: "отвести подозреваемого в сторону"
  refuse: "временно не обслуживать"
  pardon: "снять подозрения"
  buy: "фишки за деньги сервера"
  cashout: "продать часть фишек или {:all}"
  pending: "обмены под вопросом"
  resolve: "указать, прошли ли деньги"
  cashier_open: "разрешить обмен фишек"
  cashier_close: "остановить обмен фишек"
  confirm: "подтвердить, что команда твоя"
  gm_accept: "согласиться стать мастером стола"
  table_title: "дать столу название"
  page: "продолжение длинного ответа"
  say: "говорить за дилера"
  shift_cards: "выдавать каждую карту вручную"
  tournament: "условия или счёт"
  enter: "внести взнос"
  withdraw: "выйти до начала"
  tournament_open: "объявить"
  tournament_start: "начать"
  tournament_cancel: "всё вернуть"

name:
  set: "За столами ты теперь {name}."
  chat_brief: "Столы описывают раунд в нескольких строках."
  chat_full: "Столы сообщают о каждой ставке и карте."
  chat_off: "Ты слышишь только свой стол. Вернуть: `chat brief`."
  languages: "Язык: {buttons}"
  language_set: "Твой язык: {name}. Сменить: `language`."
  language_default: "Теперь у тебя язык сервера."
  sounds_on: "Звуки столов включены, если они есть на сервере."
  sounds_off: "Звуки столов для тебя выключены."
  starts_later: "Пять аккаунтов с твоего адреса уже получили сегодня стартовые фишки. Твои будут завтра."

pay:
  sent: "{player} ({account}) получает от тебя {amount}."
  sent_plain: "{player} получает от тебя {amount}."
  received: "{player} переводит тебе {amount}."
  received_from_character: "{player} ({account}) платит тебе {amount}."

credit:
  approved: "{player} получает кредитный лимит {amount} ({house})."
  borrowed: "<yellow>Ты занимаешь {amount}. Твой долг: {debt}.</yellow>"
  repaid: "<yellow>В счёт долга уходит {amount}. Осталось: {debt}.</yellow>"
  debt_line: "{player}: долг {debt}, кредитор - {house}."
  debts: "Долгов: {count}, на сумму {total}."

refill:
  done: "Ты получаешь {amount}, теперь у тебя {chips} {chips|фишка|фишки|фишек}."
  not_offered: "В этом казино нет бонусов. {next}"
  used: "Сегодняшний бонус уже получен. Повтори после 00:00 {zone}."
  not_needed: "Бонус пополняет счёт до {most}. У тебя {chips}, считая фишки на кону, в твоём банке и отданные сегодня. Повтори, когда станет меньше."

borrow:
  asked: "Ты просишь кредит {amount} ({house}). Если ответа не будет, попробуй позже."
  request: "<yellow>{player} просит кредит на {amount} ({house}), общий долг: {debt}.</yellow> Одобрить: `credit {account} {line} {name}`"
  has_credit: "Ты уже можешь занять {left}: просто `bet AMOUNT`."
  too_soon: "Запрос уже отправлен. Подожди {seconds} с."
  not_here: "Кредит дают только там, где банк держит заведение. См. `tables`."
  nobody: "Здесь некому выдать столько. Попробуй меньше или см. `tables`."

loss_limit:
  none: "Личного лимита потерь у тебя нет. Задать: `losslimit AMOUNT`."
  shown: "Проиграешь за день {limit}, и ставки перестанут принимать."
  loosens: "Через {hours} {hours|час|часа|часов} лимит станет {limit}."
  ends: "Через {hours} {hours|час|часа|часов} лимит снимется."
  reached: "Твой дневной лимит потерь {limit} достигнут. Сброс в 00:00 {zone}. Пока можно `watch`."

terms:
  changed: "<yellow>{player} меняет правила стола {table}.</yellow>"
  losing: "<yellow>Банк стола {table} со временем уйдёт в минус: при лучшей игре перевес игроков {edge}%.</yellow>"
  agree: "Держать банк по этим правилам: `agree`. Ставка - тоже согласие. Иначе `leave`."
  agreed: "{player} принимает правила."
  not_agreed: "Следующий банк держит {player}, но сначала нужно `agree` с новыми правилами. Подожди."
  nothing_to_agree: "Твоего согласия ничто не ждёт. См. `rules`."
  dealer_named: "Со следующего раунда за столом {table} сдаёт {name}."
  unchanged: "За столом {table} уже так играют. См. `rules {table}`."
  confirm: "Перевес игроков составит {edge}%, и банк будет в минусе. Чтобы продолжить, повтори команду с {word} в конце."
  player_edge: "Перевес игроков составит {edge}%, а касса превратит его в деньги. Выбери другие правила, например {:classic}."
  barred: "Стол {table} не принимает ставки: правила выгодны игрокам, а в казино есть касса. Обратись к админам или см. `tables`."
  not_yours: "Менять стол может лишь хозяин, а при постоянном банке - тот, кто его держит. Попроси их или открой свой: `host`."
  only_on_opening: "Опцию «{option}» задают при создании стола. Убери её или открой новый: `host`."
  players_bank: "За частным столом нельзя изменить, кто держит банк. Убери это или см. `tables`."
  one_seat: "Для раздачи по кругу нужно два места, а за столом {table} одно. Выбери другой: `tables`."
  needs_classic: "Страховке нужны классические правила. Добавь «{:classic}» или убери её."
  how_many_decks: "Укажи число колод от 1 до 8, например: {:decks} 2."
  titled: "Стол {name} теперь называется {title}."
  bad_title: "Название - это до {most} букв, цифр, пробелов и знаков ' & , . - Выбери другое."
  not_a_title: "Это похоже на слова самого казино. Выбери название с заглавных букв, без чисел и без \"ты\", например Золотой Вепрь."

standings:
  no_rounds: "У тебя ещё нет сыгранных раундов."
  round: "<gray>#{round} {table}:</gray> {results}"
  banked: "<gray>#{round} {table}:</gray> твой банк, {net}"
  stats: "Раундов: {rounds}, побед: {won}, поставлено: {staked}.\nИтог {net}, рекорд {best}, сегодня против заведения {today}."
  top: "{place}. {player}: {chips}"

leaders:
  profit: "<gold>Наибольшая прибыль {span}</gold>"
  win: "<gold>Крупнейший выигрыш {span}</gold>"
  streak: "<gold>Лучшая серия побед {span}</gold>"
  season: "за сезон"
  week: "за неделю"
  today: "за сегодня"
  line: "{place}. {player}: {score}"
  rounds: "{count} {count|раунд|раунда|раундов}"
  nobody: "Пока никого."

books:
  title: "<gold>Итог {span}, {house}:</gold> {result}"
  figures: "Игра: {play}. Прочее: {other}.\nЗарплаты: {wages}. Возвраты: {refunds}.\n<gray>В долг: {lent}. Погашено: {repaid}.</gray>"
  table: "<gray>Стол</gray> {name}: {net}"
  dealer: "<gray>Дилер</gray> {name}: {net}"
  other_table: "<gray>Другие столы:</gray> {net} {button}"
  other_dealer: "<gray>Другие дилеры:</gray> {net} {button}"
  by_table: "<gold>Столы {span}, {house}</gold>"
  by_dealer: "<gold>Дилеры {span}, {house}</gold>"
  line: "{name}: {net}<gray>, {rounds} {rounds|раунд|раунда|раундов}</gray>"
  rest: "Остальные"
  no_rounds: "За это время заведение не держало банк."
  page: "{title} {button}"
  rounds_on: "{player}, раунды за {day}:"
  rounds_until: "{player}, раунды по {day}:"
  split: "сплит, рук: {count}, {net}."
  insured: "со страховкой, {net}."
  none_that_day: "{player}: за {day} раундов нет. Попробуй другой день."
  not_a_day: "\"{typed}\" не день. Укажи {:today}, {:yesterday} или дату вида 2027-01-31."
  not_in_history: "Раунда {round} нет в этой истории. Начни заново: `history`."

dispute:
  taken: "Твоя жалоба на раунд {round} ждёт ответа. Ты узнаешь его, даже если выйдешь."
  alert: "<yellow>{player} обжалует раунд {round} ({house}): {reason} См. `disputes`</yellow>"
  waiting: "<yellow>Есть жалобы без ответа. См. `disputes`.</yellow>"
  line: "<gray>#{round} {table}:</gray> {player}, {net} {buttons}\n{reason}"
  more: "<gray>Есть и другие.</gray> {button}"
  none: "Открытых жалоб нет."
  none_of_theirs: "От игрока {player} у тебя жалоб нет. См. `disputes`."
  not_open: "У игрока {player} нет открытой жалобы на раунд {round}. См. `disputes`."
  one_at_a_time: "Твоя жалоба на раунд {round} ещё открыта. Дождись ответа или обратись к админам."
  answered: "На твою жалобу на раунд {round} уже ответили. Если этого мало, обратись к админам."
  closed: "Жалоба игрока {player} на раунд {round} отклонена."
  upheld: "Твоя жалоба на раунд {round} принята, проигрыш возвращён."
  dismissed: "Твоя жалоба на раунд {round} отклонена."
  dismissed_because: "Твоя жалоба на раунд {round} отклонена: {reason}"
  enough: "На сегодня лимит жалоб исчерпан ({most}). Попробуй завтра или обратись к админам."

lookup:
  balance: "{player}: {chips} {chips|фишка|фишки|фишек}, включая {held} на кону."
  credit: "Кредитный лимит: {line}. Долг: {debt}."
  history: "{player}, последние раунды. Подробнее: `round NUMBER`"
  no_rounds: "{player}: раундов нет."
  banked: "<gray>#{round} {table}:</gray> банк, {net}"
  stats: "{player}, за всеми столами:"
  stats_at: "{player} ({house}), из {rounds} {rounds|последнего раунда|последних раундов|последних раундов} за любыми столами:"
  bans: "В бане ({house}, всего {count}): {players}"
  hired_by: "Дилеры ({house}, всего {count}): {players}"
  no_bans: "В бане никого."
  no_dealers: "В штате никого."
  not_your_guest: "{player} не имеет отношения к твоему заведению. Обратись к админам."

record:
  title: "<gold>Раунд {round}, стол {table}, окончен {day} {time} {zone}</gold>"
  practice: "<gray>Игра шла на учебные фишки.</gray>"
  partial: "<gray>Сохранились не все ходы.</gray>"
  no_moves: "<gray>Тогда ходы ещё не записывались.</gray>"
  line: "<gray>{time}</gray> {what} <gray>{how}</gray>"
  bet: "{player} ставит {amount}"
  cancel: "{player} получает назад ставку {amount}"
  cards: "{player} получает {cards}"
  check: "{player} бросает ({purpose}): {total}, СЛ {dc} {verdict}"
  cheat: "{player} незаметно мухлюет: {doing}{effect}"
  caught: "{player} попадается: {doing}"
  switched: ", {old} на {new}"
  moved: ", {amount} к ставке"
  glimpse: "{player} на заметке у охраны: {sign}"
  result: "{player}, ставка {stake}{hand}: {result}"
  holding: " на {cards}"
  voided: "{by} аннулирует раунд: {reason}"
  proven: "{player}: мухлёж доказан, пришлось вернуть {amount}."
  refund: "{by} возвращает игроку {player} {amount}: {reason}"
  refunded: "{by} возвращает игроку {player} проигрыш {amount} за раунд {round}: {reason}"
  returned: "<yellow>{player} возвращает {amount}, нечестный выигрыш в раунде {round}.</yellow>"
  returned_owing: "<yellow>{player} возвращает {amount}, нечестный выигрыш в раунде {round}; из них в долг записано {owed}.</yellow>"
  repaid: "{player} отдаёт тебе {amount} из нечестного выигрыша."
  no_such_round: "Раунда {round} нет. См. `history`."
  not_over: "Раунд {round} не окончен. См. `hand`."
  not_yours: "Тебя не было в раунде {round}. См. `history` или обратись к админам."
  was_practice: "Раунд {round} шёл на учебные фишки. См. `round {round}`."
  past_season: "Раунд {round} из прошлого сезона, тех фишек уже нет. См. `round {round}`."
  already_refunded: "{player}: возврат за это уже был. См. `round {round}`."
  no_loss: "{player}: в раунде {round} проигрыша нет. См. `round {round}`."
  nothing_noticed: "{player} пока не вызывает у тебя подозрений. Заметишь что-то - повтори."

did:
  hit: "{player} берёт карту"
  stay: "{player} говорит «хватит»"
  double: "{player} удваивает"
  split: "{player} делит пару"
  surrender: "{player} сдаётся"
  insure: "{player} страхуется на {amount}"
  decline: "{player} не страхуется"
  draw: "{player} играет последнюю руку на половину"
  press: "{player} идёт ва-банк на последней руке"

how:
  typed: "(командой)"
  click: "(кнопкой)"
  timeout: "(время вышло)"
  left: "(уход из-за стола)"
  dealer: "(решение дилера)"

dice:
  one: "{player} бросает {dice}: <yellow>{total}</yellow>"
  several: "{player} бросает {dice}: <yellow>{total}</yellow> <gray>({rolled})</gray>"
  not_dice: "«{typed}» не годится. Попробуй `roll 2d6+1`: до {dice} {dice|кубика|кубиков|кубиков}, граней от 2 до {sides}, плюс или минус до {bonus}."
  too_soon: "Дай кубикам отдохнуть. Повтори через {seconds} с."
  no_position: "Сервер не может сказать, кто рядом с тобой. Бросай у стола: `join` или `watch`."

social:
  opened: "Твой стол открыт. Друзья могут `join {table}`."
  invitation: "{host} зовёт тебя сыграть: `join {table}`"
  invited: "{player} получает приглашение."
  new_host: "{player} теперь хозяин стола."
  restacked: "{player} теперь имеет {amount} {amount|фишку|фишки|фишек} для учёбы."

tournament:
  terms: "<gold>Турнир, стол {table}!</gold> Взнос: {amount} {amount|фишка|фишки|фишек}.{added}\n{hands} {hands|раздача|раздачи|раздач} против дилера, у каждого {points} {points|очко|очка|очков}. См. `rules {table}`.\n{split}\nЗаписалось: {count}. {button}"
  added: " От заведения: {amount}."
  split: "<gray>Призы: {first}, {second} и {third}% фонда. Если игроков меньше {least}, всё первому.</gray>"
  opened: "Когда все запишутся: `tournament start`"
  entered: "Ты в турнире. Внесено: {amount} {amount|фишка|фишки|фишек}. Записалось: {count}. {button}"
  new_entrant: "<gray>{player} записывается. Всего: {count}.</gray>"
  withdrawn: "Ты снимаешься с турнира. Возвращено: {amount} {amount|фишка|фишки|фишек}."
  dropped: "Ты вне турнира, взнос возвращён. {why}"
  begins: "<gold>Турнир начинается!</gold> Игроков: {count}. Фонд: {amount} {amount|фишка|фишки|фишек}."
  final_begins: "<gold>Начинается финал.</gold> `watch {table}`"
  seated: "Ты за столом {table}: {hands} {hands|раздача|раздачи|раздач}, {points} {points|очко|очка|очков}, ставки {min}-{max}. {goal}"
  goal_final: "Побеждает тот, у кого больше очков."
  goal_heat: "Мест в следующем круге: {places}."
  finish_first: "Твоё место за столом {table} готово. Пока ты играешь здесь, там ставится минимум."
  bye: "Ты проходишь этот круг без игры."
  your_bet: "<green>Твоя ставка.</green> Очков: {points}. Время: {seconds} с."
  bets: "<gray>Ставки:</gray> {first}"
  bet_kept: "Твоя ставка {amount} будет сделана в твою очередь."
  bet_stands: "В турнире ставку {amount} не изменить. Жди карт."
  played_for: "<yellow>Пока тебя нет, за тебя ставят {min} и не берут карт.</yellow> {button}"
  stack: "В турнире у тебя {points} {points|очко|очка|очков}."
  standings: "<gold>{table} {played}/{hands}:</gold> {leader}"
  last_hand: "<gold>Последняя раздача!</gold>"
  extra_hand: "<gold>Ничья!</gold> Переигровка {number} из {most} возможных: {players}"
  knocked_out: "{player} не может сделать ставку и выбывает."
  barred: "{player} больше не может играть и выбывает."
  through: "<gold>Проходят дальше:</gold> {players}"
  through_by_lot: "<gold>Решает жребий. Проходят дальше:</gold> {players}"
  wait_for_others: "Тебя посадят, когда доиграют другие столы. А пока: `watch {table}`"
  champion: "<gold>{players} выигрывает турнир! Приз: {amount} {amount|фишка|фишки|фишек}.</gold>"
  champions: "<gold>Титул делят: {players}!</gold>"
  result: "Твоё место: {place} из {count}. Итог: {net} ({chips} {chips|фишка|фишки|фишек})"
  running: "<gold>В игре: {left} из {count}.</gold> Фонд: {amount}."
  last_won: "Призы прошлого: {winners}"
  cancelled: "<yellow>Турнир отменён.</yellow>"
  returned: "Твой взнос возвращён: {amount} {amount|фишка|фишки|фишек}."
  listed: "`watch {table}` турнир, мест {seated}/{seats}"
  rules: "Только очки турнира. Ставят по очереди."
  record: "<gray>Игра шла на очки, в турнире {number}.</gray>"
  titles: "<gold>Чемпионы сезона</gold>"
  title_count: "{count} {count|титул|титула|титулов}"
  broken: "<red>Турнир {number} сломался: он отменён, взносы возвращены. См. журнал демона.</red>"
  owner_cancelled: "<yellow>Владелец {player} отменяет турнир {number} во время игры.</yellow>"
  none: "Здесь нет открытого турнира. Его может открыть админ или владелец."
  which: "Турниры идут на нескольких серверах. Добавь стол: {names}."
  pay_is_off: "Админы отключили переводы, поэтому турнир возможен только без взноса и без приза от владельца."
  one_at_a_time: "На этом сервере уже есть турнир, стол {table}. См. `tournament`."
  bad_table: "{table} не подходит. Выбери в `tables` стол заведения, от двух мест."
  prize_too_big: "Порог или лимит потерь заведения допускает приз до {most}. Попробуй столько или меньше."
  full: "Все места ({most}) заняты. Можно смотреть: `watch`"
  short: "Взнос {amount}, а у тебя {chips} {chips|фишка|фишки|фишек}. Попробуй, когда хватит."
  name_buy_in: "Теперь взнос {amount} {amount|фишка|фишки|фишек}. Чтобы внести: `enter {amount}`"
  already_in: "Ты уже в турнире. См. `tournament`."
  not_in: "Тебя нет в турнире. См. `tournament`."
  has_begun: "Турнир уже начался. См. `tournament`."
  too_few: "Нужны двое допущенных к игре, а их {count}. Подожди, или `tournament cancel`."
  not_your_table: "{table}: это стол турнира, и у тебя там нет места. Попробуй `watch {table}`."
  every_hand: "В турнире играют каждую раздачу. Чтобы отойти: `leave`."
  yet_to_bet: "Ждём ставку игрока {player}. Подожди."
  contending: "Ты играешь в этом турнире и не можешь им управлять. Обратись к админам."
  terms_fixed: "{table}: стол турнира менять нельзя. Подожди, или `tournament cancel`."
  was_points: "Раунд {round} игрался на очки турнира. Обратись к админам."
  no_top_up: "Очки турнира нельзя пополнить. См. `tournament`."
  bet_warning: "<yellow>Через {seconds} с за тебя поставят {min}.</yellow>"

fair:
  opened: "<gray>Новый отпечаток {commitment}. `seed WORD`</gray>"
  shown: "<gray>Отпечаток {commitment}. `seed WORD`</gray>"
  next: "<gray>У следующих раундов другой отпечаток: {commitment}</gray>"
  aside: "{commitment}"
  new_book: "Новый отпечаток"
  seeded: "<gray>{player} добавляет слово {word}.</gray>"
  proof: "Сверка раунда {round}: {proof}"
  check: "Сверить"
  page: "Страница"
  copy: "Копировать"
  copy_part: "Копировать {part}/{parts}"
  no_rounds: "Твои последние раунды шли без сверки. Для другого раунда: `proof ROUND`."
  unproved: "Раунд {round} шёл за столом без сверки, проверить его нельзя."
  not_finished: "Оконченного раунда {round} нет. Сверка доступна после раунда."
  not_yours: "Раунд {round} шёл за другим столом и без тебя."
  not_here: "Этот стол не принимает слов. Попробуй `host fair`."
  not_a_word: "В слове от 1 до {most} знаков: латинские буквы или цифры."
  between_rounds: "Добавь слово, когда раунд закончится."
  one_word: "Твоё слово на этот раунд уже принято."
  not_with: "Стол со сверкой несовместим с опцией «{part}»."

shift:
  started: "Твоя смена за столом {table} началась."
  queued: "Ты на смене за столом {table}. Тебя позовут, когда придёт очередь."
  takes_over: "{dealer} берёт колоду."
  leaves: "{away} кладёт колоду."
  stands_in: "{away} отсутствует, раунд завершает {dealer}."
  cue_deal: "Ставки поступают. По готовности: {button}"
  cue_reveal: "Игроки закончили. По готовности: {button}"
  tipped: "{player} даёт на чай: {dealer} получает {amount}."
  so_far: "Смена за столом {table}. Раундов: {rounds}, оборот: {turnover}.\nЗаведение: {net}. Чаевые: {tips}. Зарплата: {wages}."
  summary: "Смена сдана, стол {table}. Раундов: {rounds}, оборот: {turnover}.\nЗаведение: {net}. Чаевые: {tips}. Зарплата: {wages}."
  cue_card: "Карту ждёт {player}: {button}"
  by_hand: "После раздачи каждая карта ждёт твоего клика. Отмена: `shift cards off`."
  not_by_hand: "Игроки получают карты сразу."

managed:
  own_house: "казино"
  casino: "Казино"
  off: "выкл"
  limit: "Со следующего раунда ставки за столом {table}: {min}-{max}."
  wage: "Дилеры за столом {table} получают {amount} за раунд."
  placed: "Стол {table} стоит в точке {place}, радиус {radius} {radius|блок|блока|блоков}."
  built: "Стол {table} построен перед тобой. Ты на месте дилера."
  unbuilt: "Стол {table} разобран, игра идёт в чате на том же месте."
  unplaced: "За столом {table} можно играть откуда угодно."
  opened: "{what} открывается."
  closed: "{what} закрывается. Начатые раунды доиграют."
  set: "Теперь {key}: {value}."
  pay_on: "Переводы между игроками разрешены."
  pay_off: "Переводы между игроками запрещены."
  voided: "<yellow>{player} аннулирует раунд: {reason}</yellow>"
  owner: "{player} теперь владеет заведением {house}. Пополнить банк: `bank add AMOUNT`."
  table_added: "Стол {table} открыт, ставки {min}-{max}."

bank:
  shown: "Банк {house}: {bank}, сегодня {today}.\n<gray>На кону: {held}. Дано в долг: {lent}.</gray>"
  granted: "{by} выдаёт игроку {player} {amount} {amount|фишку|фишки|фишек}."
  taken: "{by} изымает {amount} {amount|фишку|фишки|фишек} у игрока {player}."
  reason: "<gray>Причина: {reason}</gray>"

personnel:
  hired: "{player} теперь дилер в {house}."
  how_to_deal: "Сначала `shift start`. См. `help dealer`."
  fired: "{player} больше не дилер в {house}."
  banned: "{player} получает бан в {house}. {reason}"
  unbanned: "{player} снова может играть в {house}."
  excluded: "Все столы для тебя закрыты. Дней: {days}. Отменить это не может никто."

halt:
  floor: "в банке остался только резерв"
  daily_loss: "достигнут дневной лимит убытка"
  empty: "его банк не может покрыть ставку"

alert:
  halted: "<red>Ставки в {house} остановлены: {why}. Банк: {bank}.</red>"
  voided: "<yellow>{player} (владелец) аннулирует раунд {round}: {reason}</yellow>"
  losing: "<yellow>Заведение теряет деньги ({tables}): перевес умелых игроков {edge}%. Как исправить, покажет companion odds.</yellow>"
  suspect: "<yellow>{player} под ограничением в {house}. Основания: {evidence}</yellow>"
  pending: "<red>Нужен админ: {transfer} См. `pending`.</red>"
  free_chips: "<yellow>Ранее выдано бесплатных фишек: {total}. Игроки могут обменять только купленное, пока ты не заберёшь их командой `take` или не включишь cashier.allow_free_chips.</yellow>"
  cashier_closed: "<yellow>Касса закрыта, пока админы не введут `cashier open`.</yellow>"
  frozen_full: "<red>Игра заморожена: диск заполнен ({error}). Освободи место, и она продолжится.</red>"
  frozen_locked: "<red>Игра заморожена: базу заблокировала другая программа ({error}). Закрой её, и игра продолжится.</red>"
  frozen_disk: "<red>Игра заморожена: запись в базу невозможна ({error}). Проверь диск и права, и игра продолжится.</red>"
  frozen_damaged: "<red>Игра заморожена: база повреждена ({error}). Останови демон, запусти companion audit и восстанови резервную копию.</red>"
  frozen_inconsistent: "<red>Игра заморожена: в базе противоречие ({error}). Останови демон и запусти companion audit.</red>"
  frozen_lost: "<red>Игра заморожена: {error}. Останови демон. В его логе сказано, что сохранено и как это восстановить.</red>"
  out_of_reach: "<red>Игра остановлена: {server} уже минуту недоступен. См. лог демона.</red>"
  in_reach: "<green>Игра продолжается: {server} снова доступен.</green>"
  lone_server: "сервер Minecraft"
  backup_failed: "<red>Ежедневная резервная копия не создана, повтор через час. {why}</red>"
  table_broken: "<red>Стол {table} дал сбой и закрыт, ставки возвращены. См. лог демона, затем `open {table}`.</red>"
  feature_off: "<red>{feature} ({server}): отключено. {why}</red>"
  one_sided: "<red>Мир и книга расходятся, касса закрыта. Переводов только в книге: {lost}. Только в мире: {found}. См. `pending`.</red>"
  uncounted: "<red>Мир и книга расходятся на переводы, которые нельзя перечислить. Восстанови устаревшее или прими это командой `cashier open`.</red>"
  unsettled: "Касса закрыта, пока не разобраны переводы, которые есть только в мире или только в книге. См. `pending`."
  rate_changed: "<yellow>Курс кассы изменён с {old} на {new}, а с ним и цена всех фишек. Касса закрыта, пока ты не вернёшь курс или не согласишься командой `cashier open`.</yellow>"
  cashier_nowhere: "<yellow>В сети касса работает только на серверах из cashier.servers, а там пусто.</yellow>"
  unheard: "<yellow>Команда от {shown} пропущена: в чате не было имени аккаунта. См. журнал демона.</yellow>"

reload:
  done: "Конфиг перечитан. Новые правила действуют со следующего раунда каждого стола."
  failed: "<red>Действует старый конфиг. {why}</red>"
  needs_restart: "Для смены каталога или списка серверов нужен перезапуск."

odds:
  players: "Стол {table}: при лучшей игре перевес игроков {edge}%."
  banker: "Стол {table}: перевес банка против лучшей игры {edge}%."

skill:
  intelligence: "Интеллект"
  wisdom: "Мудрость"
  charisma: "Харизма"
  dexterity: "Ловкость"
  deception: "Обман"
  perception: "Восприятие"
  insight: "Проницательность"
  sleight: "Ловкость рук"
  tools: "(инструменты)"

trait:
  gambler: "Профессиональный игрок."
  device: "Есть прибор."
  contact: "Есть свой человек в казино."
  distracted: "Рассеянность."
  intoxicated: "Опьянение."

sheet:
  shown: "{player}: {entries}"
  blank: "{player}: везде +0."
  modifier: "{skill} {modifier}."
  for_scene: "<gray>Это действует, пока ведёт этот ведущий.</gray>"
  for_checks: "<gray>Это действует, пока ведёт этот ведущий, и не влияет на шулерство, счёт и быструю игру.</gray>"

check:
  rolled: "{player}, {skill}: {dice} {modifier} = {total}, СЛ {dc} {verdict}"
  for_gm: "<gray>({purpose})</gray> {player}, {skill}: {dice} {modifier} = {total}, СЛ {dc} {verdict}"
  one_die: "{die}"
  two_dice: "{die} <gray>(из {dice})</gray>"
  success: "<green>✔</green>"
  failure: "<red>✘</red>"
  rival: "{player}, {skill}: {dice} {modifier} = {total}"
  contest_won: "Верх берёт {player}, а не {other}."

think:
  recalled:
    - "Ты вспоминаешь, что советует {dealer}: «<green>{move}</green>. {because}»"
    - "Как говорит {dealer}: «<green>{move}</green>. {because}»"
  blank:
    - "В голове пусто."
    - "Ответ вертится на языке, но никак не вспомнить."
  insurance: "Страховка спасает одну руку, но в итоге выгодна заведению."
  worse_rule: "<yellow>Намётанный глаз замечает: {rule}</yellow>"

worse:
  cards: "в игре {value}."
  decks: "{decks} {decks|колода|колоды|колод}"
  aces: "тузы считаются хуже обычного."
  dealer_stands_on: "дилер стоит на {value}."
  dealer_hits_soft: "дилер берёт на софт-руках."
  dealer_21_wins: "21 у дилера бьёт всё."
  dealer_peeks: "дилер не проверяет блэкджек."
  ties: "ничья за дилером."
  double: "дабла нет."
  split: "сплита нет."
  split_hands: "сплит лишь до {value} {value|руки|рук|рук}."
  double_after_split: "дабл после сплита ограничен."
  two_card_21_after_split: "21 после сплита платит меньше."
  surrender: "сдаться нельзя."
  insurance: "страховки нет."
  charlie_cards: "Чарли собрать труднее, или его нет вовсе."
  twenty_one: "21 платит лишь {value}."
  two_card_21: "21 с двух карт платит лишь {value}."
  charlie: "Чарли платит лишь {value}."

count:
  lost:
    - "Числа ускользают. Ты сбиваешься со счёта."
    - "Звякает бокал, и ты сбиваешься со счёта."
  favourable: "По твоему подсчёту шуз <green>выгодный</green>."
  neutral: "По твоему подсчёту шуз <yellow>нейтральный</yellow>."
  unfavourable: "По твоему подсчёту шуз <red>невыгодный</red>."
  raise: "По твоему подсчёту ставку стоит повысить."
  hold: "По твоему подсчёту повышать ставку не время."
  edge: "Подсчёт обостряет ум: преимущество на следующее `think`."
  pro: "Ты в ударе: +2 к трём следующим проверкам."

method:
  mark: "крапление карт"
  collude: "сговор с дилером"
  device: "игра с прибором"
  switch: "подмена карты"
  shuffle: "подтасовка колоды"
  team: "знаки сообщникам"
  chips: "махинации со ставкой"
  peek: "подглядывание в закрытую карту"
  shuffler: "взлом шаффл-машинки"

cheat:
  next_is_low: "Судя по крапу, следующая карта мелкая: от 2 до 6."
  next_is_middle: "Судя по крапу, следующая карта средняя: от 7 до 9."
  next_is_high: "Судя по крапу, следующая карта крупная: десятка или туз."
  next_cards: "На подходе: {cards}"
  hidden_card: "Закрытая карта: {card}."
  stacked: "{player} первой картой получит туза или десятку."
  switched: "{card} уходит в рукав. Теперь: {hand}"
  added: "Ты тихо придвигаешь к ставке ещё {amount}."
  taken_back: "Ты тихо утягиваешь {amount} из своей ставки."
  asked: "Ты подаёшь знак и ждёшь ответа: {partners}."
  offer_collude: "{player} тихо просит намекнуть на закрытую карту. {button}"
  offer_team: "{player} тихо просит помочь следить за шузом. {button}"
  agreed: "{player} в деле."
  pact_stands: "{why} Как будет момент: `cheat {method}`"
  distracted:
    - "{player} опрокидывает бокал, и {dealer} оборачивается."
    - "{player} заводит долгую байку, и {dealer} невольно слушает."
  undistracted:
    - "{player} поднимает шум. {dealer} и бровью не ведёт."
    - "{player} указывает на дверь. {dealer} не сводит глаз с сукна."
  caught:
    - "<red>{dealer} хватает шулера за руку. {player} попадается: {doing}!</red>"
    - "<red>«Я всё вижу», - говорит {dealer}. {player} попадается: {doing}!</red>"
    - "<red>Стол замирает. {player} попадается: {doing}!</red>"
  hand_forfeit: "{player} лишается ставки."
  fined: "{player} платит штраф {amount}."
  proven: "<red>По столу идёт слух. За игроком {player} доказано: {doing}.</red>"

need:
  shoe: "Для этого нужен шуз, а здесь бросают кубики. См. `tables`."
  device: "Нужен прибор, его выдают персонажу админы. Обратись к ним или см. `help roleplay`."
  contact: "Нужен свой человек на смене. Обратись к админам или см. `help roleplay`."
  insider: "Нужно согласие живого дилера или свой человек на смене. См. `help roleplay`."
  the_deck: "Это может лишь дилер или тот, у кого свой человек на смене. См. `help roleplay`."
  partners: "Назови от 1 до {most} {most|сообщника|сообщников|сообщников} в сети: `cheat team NAME`"

moment:
  own_turn: "Это можно только в свой ход. Дождись его."
  between_rounds: "Это можно только между раундами. Дождись конца этого."
  cards_out: "Нужна рука в игре, пока карта дилера закрыта. Попробуй после раздачи."
  before_paying: "Это можно только в паузе перед выплатой. Жди, когда станут считать фишки."

sign:
  spread: "ставки растут только по подсчёту"
  winning: "неправдоподобное везение"
  signals: "знаки между сообщниками"
  handling: "возня с картами или ставкой"
  distracting: "отвлечение дилера"
  lingering: "слишком долгая игра"
  electronics: "скрытая электроника"
  employee: "связь с сотрудником"

suspicion:
  remark:
    - "{dealer} изучает тебя: «Удачный вечер, не так ли?»"
    - "{dealer} негромко просит: «Руки на виду, пожалуйста»."
    - "{dealer} смотрит на тебя, потом на кого-то у двери."
  restricted: "<yellow>{dealer}: «Для тебя пока не больше {max} на руку».</yellow>"
  proven: "{doing}, с поличным"
  piece: "{what} <gray>({table} #{round})</gray>."
  line: "{player}, подозрение {heat}: {evidence}"
  nobody: "Под подозрением никого."

response:
  grounds: "Готово. {player}, основания: {evidence}"
  dealer_changed: "{away} уходит отдыхать, колоду берёт {dealer}."
  will_shuffle: "Шуз перетасуют после этого раунда."
  footage_cheating: "На записи всё видно: {evidence}"
  footage_no_cheating: "На записи мухлежа нет: {evidence}"
  footage_unclear: "На записи не разобрать: {evidence}"
  questioned: "{dealer} отводит тебя в сторону и просит объяснить: {evidence}"
  believed: "{player} отвечает убедительно."
  doubted: "{player} путается в показаниях."
  refused: "<yellow>{dealer} отказывается тебя обслуживать. Минут: {minutes}. Основания: {evidence}</yellow>"
  pardoned: "{player} вне подозрений, ограничения сняты."

quick:
  opening: "Ты садишься играть на весь вечер, на кону {amount}. Первые раздачи:"
  pressure: "Накал растёт. Чем ответишь? {buttons}"
  level: "Счёт 1:1. Последняя рука на половину или на все {amount}? {buttons}"
  final: "Ты: {cards} {total}. {dealer}: {dealer_cards} {dealer_total}."
  settled: "Вечер окончен: {net} ({chips} {chips|фишка|фишки|фишек})"
  overheard: "<gray>{player} коротает вечер за игрой: {net}</gray>"

scene:
  parts: "<gray>Отыгрыш здесь: {parts}. См. `help roleplay`.</gray>"
  menu_think: "Раздумья: {buttons}"
  menu_count: "Подсчёт: {buttons}"
  menu_cheat: "Мухлёж: {buttons}"
  counting_out:
    - "<gray>{dealer} отсчитывает фишки…</gray>"
    - "<gray>{dealer} оглядывает карты…</gray>"
    - "<gray>{dealer} тянется к лотку…</gray>"
  overheard: "<gray>В чате это видели все. Кнопка […] действует тайно.</gray>"
  gm: "Мастер здесь - {player}."
  no_gm: "За этим столом больше нет мастера."
  gm_cannot_bet: "Мастер не может играть за этим столом. Сначала `resign`."
  players_only: "Это не для тех, кто ведёт стол. См. `help roleplay`."
  part_off: "За этим столом выключен режим «{part}». Найди другой: `tables`."
  part_not_allowed: "Админы запретили режим «{part}» за столами игроков. Убери его."
  already_tried: "Попытка уже потрачена. Жди следующего случая."
  no_choice: "Выбирать не из чего. См. `hand`."
  dice: "Для этого нужен шуз: у кубиков нет памяти. См. `tables`."
  fresh_shoe: "Шуз свежий, считать нечего. Подожди, пока выйдут карты."
  seen_too_little: "При тебе вышло {seen}% карт, а нужно {needed}%. Посиди ещё или дождись тасовки."
  gamblers_only: "Это умеет лишь профессиональный игрок. Попробуй `count read`."
  watched: "{player} под наблюдением и пока ничего не провернёт. Подожди."
  no_offer: "{player} ни о чём тебя не просит. Дождись просьбы."
  name_a_seat: "Назови игрока за столом, которому сдадут карты: `cheat shuffle NAME`"
  no_such_card: "Такой карты у тебя нет. Выбери из своих: `hand`."
  stake_cannot_grow: "Лимиты или запас фишек не дают увеличить эту ставку. Попробуй на другой руке."
  nothing_to_move: "На этой руке ничего не выгадать. Попробуй на другой."
  cannot_pay_fine: "Провал обойдётся в {fine} сверх ставки, а платить тебе нечем. Возвращайся, когда будут фишки."
  nobody_to_cheat: "Обманывать здесь некого. Подожди, пока кто-то сядет."
  outranked: "Это решение старших, и смягчить его могут только они. Обратись к ним."
  no_evidence: "У тебя нет улик. См. `suspects`."
  nothing_new: "Новых улик для этого нет. См. `suspects`."
  house_tables_only: "Это только для столов заведения. См. `help security`."
  hand_first: "Сначала доиграй текущую игру. См. `hand`."
  quick_first: "Сначала доиграй блиц. См. `hand`."
  quick_cooldown: "Твой блиц уже сыгран. Часов до следующего: {hours}. А пока `bet AMOUNT`."
  quick_range: "Ставка в блице: от {min} до {max}. Попробуй `quick {min}`."
  not_that_stage: "У тебя нет блица, который этого ждёт. См. `help roleplay`."
  gm_offer: "{host} просит тебя стать мастером за столом {table}: `gm accept {table}`"
  gm_asked: "Предложение стать мастером получает {player}."
  gm_not_asked: "Тебя не просили стать мастером за столом {table}. Спроси хозяина."
  gm_elsewhere: "{player} ведёт другую сцену. Попроси ввести `resign`."
  menu_about: "<gray>{about}</gray>"
  spoken: "{dealer}: {words}"
  spoken_by: "Это говорит ведущий, {player}"
  own_rival: "Нельзя бросать против себя. Назови другого игрока."
  modifier_bound: "Ведущий может задать от -{most} до +{most}. О большем проси админов."
  trait_bound: "Это меняют только админы: {trait} Попроси их."
  no_secrets: "Сейчас пробовать нечего. Загляни в свой ход."

cashier:
  name: "Касса"
  items: "× {item}"
  server_money: "в валюте сервера"
  creditor: "касса"
  none: "В этом казино нет кассы. Выдать или принять фишки могут админы."
  closed: "Касса закрыта. Зайди позже или обратись к админам."
  player_edge: "Касса закрыта, пока один из столов заведения выгоден игрокам. Админы могут задать cashier.allow_player_edge."
  elsewhere: "Касса есть только тут: {servers}. Перейди туда."
  busy: "Твой прошлый обмен ещё не завершён. Подожди, а если затянется, обратись к админам."
  in_lots: "Фишки меняют партиями по {lot}. Укажи кратную сумму."
  too_much: "Максимум за один обмен: {most} {most|фишка|фишки|фишек}. Укажи столько или меньше."
  daily_limit: "Остаток дневного лимита: {most} {most|фишка|фишки|фишек}. Сброс в 00:00 {zone}."
  bought: "Ты покупаешь {amount} {amount|фишку|фишки|фишек} за {money} {currency} ({chips} {chips|фишка|фишки|фишек})."
  bought_part: "Списать удалось лишь {money} {currency}, ты получаешь {amount} {amount|фишку|фишки|фишек} ({chips} {chips|фишка|фишки|фишек})."
  cashed_out: "Ты меняешь {amount} {amount|фишку|фишки|фишек} на {money} {currency} ({chips} {chips|фишка|фишки|фишек})."
  failed_too_little: "У тебя не хватает денег. Ничего не списано. Возьми меньше фишек."
  failed_too_rich: "Серверу не сосчитать столько денег. Фишки остаются у тебя. Уменьши сумму."
  failed_offline: "Во время обмена тебя не было в сети. Обмен не прошёл. Повтори."
  failed_no_currency: "Сервер не знает валюту кассы. Обмен не прошёл. Сообщи админам."
  failed_no_balance: "Касса не видит твой баланс и не откроется. Обмен не прошёл. Сообщи админам."
  failed_unreadable: "Касса не разобрала ответ сервера. Обмен не прошёл. Сообщи админам."
  failed_too_many: "Сервер не выдаст столько разом, фишки остаются у тебя. Обналичь меньше и попроси админов задать cashier.stack_size."
  failed_miscounts: "Этот сервер, как и Folia, не умеет считать предметы, так что фишки за них не купить. Ничего не списано."
  failed_not_moved: "Сервер отказал в обмене. Всё осталось как было. Сообщи админам."
  unknown_interrupted: "он был прерван"
  unknown_unreadable: "ответ сервера не удалось разобрать"
  unknown_mismatch: "баланс изменился не так, как должен"
  unknown_rollback: "мир откатился на время до него из-за сбоя или восстановления"
  unknown_server_gone: "его сервера больше нет в конфиге"
  unknown_since_backup: "он новее восстановленной копии, так что деньги, скорее всего, прошли"
  unknown_restore: "в восстановленной копии он не был завершён"
  purchase: "#{number}, {player} покупает {amount} {amount|фишку|фишки|фишек} за {money} {currency}: {why}."
  payout: "#{number}, {player} меняет {amount} {amount|фишку|фишки|фишек} на {money} {currency}: {why}."
  held: "<yellow>Обмен {transfer} Фишки удержаны до решения админов.</yellow>"
  pending_line: "{transfer}"
  pending_count: "Спорных обменов: {count}. Если деньги прошли, `resolve NUMBER done`. Если нет, `resolve NUMBER undone`."
  nothing_pending: "Спорных обменов нет."
  not_pending: "Обмен {number} не спорный. См. `pending`."
  resolved_done: "Обмен {number} ({player}) закрыт как прошедший."
  resolved_undone: "Обмен {number} ({player}) закрыт как не прошедший."
  failed_destroys: "Этот сервер может уничтожить предметы при выплате, касса закрыта. Всё осталось как было. Сообщи админам."
  cashed_out_part: "Поместилось только {money} {currency}. Обменяно фишек: {amount}, остальные остались у тебя (фишек: {chips})."
  failed_no_room: "Инвентарь полон, фишки остаются у тебя. Освободи ячейку и повтори."
  failed_creative: "Касса не обслуживает в творческом режиме. Ничего не переведено. Смени режим и повтори."
  failed_unsettled: "Касса закрыта, пока персонал не разберёт несколько переводов. Ничего не переведено. Попробуй позже."
  only_paid_in: "В игре ещё есть бесплатные фишки, поэтому обменять можно только купленное: {most}. Об остальном спроси персонал."
  unknown_world_only: "он есть в мире, но не в этой книге, так что деньги, вероятно, переведены"

feature:
  buttons: "Кнопки в один клик"
  bars: "Строка действий"
  clocks: "Часы хода"
  dialogs: "Ползунки ставок"
  tables: "Построенные столы"
  cashier: "Касса"

off:
  chosen: "В конфиге это здесь не включено."
  missing: "Сервер отвечает на /{command} не так, как игра. В Folia части команд нет; на других серверах не давай плагинам её блокировать."
  not_a_trigger: "Задача bj не является триггером. Выполни /scoreboard objectives remove bj."
  not_logged: "Клики не попадают в лог. Выполни /gamerule {rule} true."
  plugin_scoreboard: "До 1.18.1 табло плагина мешает кликам, если не работает /bj. Обнови сервер или см. chat.slash."
  no_dialogs: "Нужен Minecraft 1.21.6 или новее."
  broadcast: "Каждое обновление объявлялось бы операторам. Задай broadcast-rcon-to-ops=false в server.properties и перезапусти сервер."
  blocked: "Стол у {place} не удалось нарисовать, игра идёт в чате. Разреши там сущности display и interaction в плагинах защиты и антилага."
  no_world: "Сервер не отвечает для измерения {dimension}, игра за его столом идёт в чате. Исправь место стола или построй его заново."
  fault: "Отрисовка дала сбой, игра идёт в чате. Сообщи об ошибке из лога демона."
  destroys: "Purpur уничтожил бы предметы, которые не поместятся. Задай disable-give-dropping: false в purpur.yml и перезапусти сервер."
  transfer: "Причину покажет companion doctor --cashier PLAYER. Итог последнего обмена: {why}"

choices:
  host: "<gray>Опции: {:classic}, {:decks} N, d13, h17, 6:5, {:push}, {:surrender}, {:no-insurance}, {:no-double}, {:no-split}, {:fixed}, {:private}, {:slow}, {:practice} [СУММА], {:solo}, {:rolls}, {:fair}</gray>"
  count: "<gray>Цели: {:read}, {:edge}, {:raise}, {:pro}.</gray>"
  cheat: "<gray>Способы: {:mark}, {:collude}, {:device}, {:switch}, {:shuffle}, {:team}, {:chips}, {:peek}, {:shuffler}.</gray>"

warning:
  bet: "<yellow>Раздача через {seconds} с. Ставь, если играешь.</yellow>"
  last_bet: "<yellow>Раздача через {seconds} с. Ставь или `sit out`, чтобы сохранить место.</yellow>"
  seat: "<yellow>Ты ещё играешь? Через {seconds} с место освободится.</yellow>"
  dealer: "<yellow>Стол ждёт тебя. Через {seconds} с тебя сменит дилер заведения.</yellow>"

asks:
  hit: "{player} просит карту."
  double: "{player} хочет удвоить."
  split: "{player} хочет разделить пару."

room:
  charlie: "<gold>Чарли за столом {table}! {player}: +{chips} {chips|фишка|фишки|фишек}.</gold>"
  win: "<gold>Шум за столом {table}! {player}: +{chips} {chips|фишка|фишки|фишек}.</gold>"

benefit:
  deep: "учесть вышедшие карты"
  read: "узнать, кому выгоден шуз"
  edge: "преимущество в раздумьях"
  raise: "незаметно поднять ставку"
  pro: "+2 к трём проверкам"

because:
  cannot_bust: "Перебора быть не может."
  near_charlie: "Ещё одна карта, и будет Чарли."
  too_low: "Такая сумма слишком часто проигрывает этой карте."
  dealer_may_bust: "Пусть перебором рискует дилер."
  good_enough: "От новой карты больше вреда, чем пользы."
  double: "Перевес у тебя, так пользуйся."
  split: "Эти две лучше играют порознь."
  surrender: "Игра дальше обойдётся дороже половины."
  insure: "В шузе много десяток."

remark:
  first_visit:
    - "{dealer}: «Новое лицо. Прошу, {player}.»"
    - "{dealer}: «Впервые у нас, {player}? Удачи.»"
  greeting:
    - "{dealer}: «Приятно видеть тебя, {player}.»"
    - "{dealer}: «Твоё место свободно, {player}.»"
    - "{dealer}: «С возвращением, {player}.»"
  debtor:
    - "{dealer}: «А, {player}. Мы помним о долге.»"
    - "{dealer}: «Решили рассчитаться, {player}?»"
  charlie:
    - "{dealer}: «Чарли! Браво, {player}.»"
    - "{dealer}: «У меня кончаются карты, {player}.»"
  winning:
    - "{dealer}: «Карта идёт, {player}.»"
    - "{dealer}: «Оставь и другим, {player}.»"
    - "{dealer}: «Опять, {player}? Поразительно.»"
  losing:
    - "{dealer}: «Трудная полоса, {player}.»"
    - "{dealer}: «Карты сегодня суровы, {player}.»"
    - "{dealer}: «Может, перерыв, {player}?»"
  last_coin:
    - "{dealer}: «Это было последнее, {player}.»"
    - "{dealer}: «Не беда, {player}. В другой раз.»"
  saved:
    - "{dealer}: «Всё на кону, {player}, и вышло.»"
    - "{dealer}: «Крепкие нервы, {player}.»"
