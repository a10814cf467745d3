# The tavern theme. To make a theme of your own, copy only the keys that you want to change into a file, add
# `based_on: tavern`, and name that file in config.yaml under house.theme.
# The languages other than English are model-translated, and not yet checked by native speakers.
looks:
  felt: spruce_planks
  rim: stripped_dark_oak_wood
  base: dark_oak_log
  shoe: barrel
  suit: brown_wool
  sleeves: white_wool
  shirt: white_wool
  tie: green_wool
  head: white_terracotta
  hair: orange_terracotta
  eyes: black_concrete

wording:
  en:
    remark:
      first_visit:
        - "{dealer}: “Pull up a stool, stranger.”"
        - "{dealer}: “{player}, is it? Mind the wet bench.”"
      greeting:
        - "{dealer}: “{player}! Come in out of the rain.”"
        - "{dealer}: “Your mug is where you left it, {player}.”"
        - "{dealer}: “Well met, {player}.”"
      debtor:
        - "{dealer}: “Your name is still on the slate, {player}.”"
        - "{dealer}: “Bold of you to come back, {player}.”"
      charlie:
        - "{dealer}: “A Charlie! Ring the bell!”"
        - "{dealer}: “They will sing of that hand, {player}.”"
      winning:
        - "{dealer}: “Which god did you bribe, {player}?”"
        - "{dealer}: “The next ale is on you, {player}.”"
        - "{dealer}: “Show me your sleeves, {player}. A jest!”"
      losing:
        - "{dealer}: “Did you cross a witch, {player}?”"
        - "{dealer}: “Have some stew, {player}. It helps.”"
        - "{dealer}: “An ill wind tonight, {player}.”"
      last_coin:
        - "{dealer}: “An empty purse, {player}. The fire is free.”"
        - "{dealer}: “You may keep your boots, {player}.”"
      saved:
        - "{dealer}: “Your last coin came home, {player}.”"
        - "{dealer}: “You sleep indoors tonight, {player}.”"
    response:
      footage_cheating: "The watchers saw it: {evidence}"
      footage_no_cheating: "The watchers saw no cheating: {evidence}"
      footage_unclear: "The watchers cannot agree: {evidence}"
    about:
      review: "ask the watchers"
    record:
      glimpse: "A watcher notes {player}: {sign}"
    trait:
      device: "Has a charm."
    button:
      device: "Charm"
      shuffler: "Card box"
    sign:
      electronics: "a whiff of magic"
      employee: "whispering with a servant"
    need:
      device: "That needs a charm, which staff can give your character. Ask them, or see `help roleplay`."
    managed:
      casino: "The tavern"
    scene:
      counting_out:
        - "<gray>{dealer} counts out the coins…</gray>"
        - "<gray>{dealer} squints at the hands…</gray>"
    cheat:
      distracted:
        - "{player} knocks over a tankard, and {dealer} turns to look."
        - "{player} strikes up a ballad, and {dealer} cannot help listening."
      undistracted:
        - "{player} makes a fuss. {dealer} does not look up."
        - "{player} points at the door. {dealer} keeps both eyes on the table."
    method:
      device: "using a charm"
      shuffler: "rigging the card box"
    language:
      options:
        device: ["charm"]
  de:
    remark:
      first_visit:
        - "{dealer}: „Nimm dir einen Schemel, Fremdling.“"
        - "{dealer}: „{player}, ja? Vorsicht, die Bank ist nass.“"
      greeting:
        - "{dealer}: „{player}! Komm rein aus dem Regen.“"
        - "{dealer}: „Dein Krug steht noch da, {player}.“"
        - "{dealer}: „Sei gegrüßt, {player}.“"
      debtor:
        - "{dealer}: „Du stehst noch in der Kreide, {player}.“"
        - "{dealer}: „Mutig, wiederzukommen, {player}.“"
      charlie:
        - "{dealer}: „Ein Charlie! Läutet die Glocke!“"
        - "{dealer}: „Davon wird man singen, {player}.“"
      winning:
        - "{dealer}: „Welchen Gott hast du bestochen, {player}?“"
        - "{dealer}: „Das nächste Bier zahlst du, {player}.“"
        - "{dealer}: „Zeig die Ärmel, {player}. Nur Spaß!“"
      losing:
        - "{dealer}: „Hat dich wer verhext, {player}?“"
        - "{dealer}: „Iss etwas Eintopf, {player}. Das hilft.“"
        - "{dealer}: „Böser Wind heute, {player}.“"
      last_coin:
        - "{dealer}: „Leerer Beutel, {player}. Das Feuer ist frei.“"
        - "{dealer}: „Die Stiefel darfst du behalten, {player}.“"
      saved:
        - "{dealer}: „Deine letzte Münze kehrt heim, {player}.“"
        - "{dealer}: „Heute schläfst du im Trocknen, {player}.“"
    response:
      footage_cheating: "Die Aufpasser haben es gesehen: {evidence}"
      footage_no_cheating: "Die Aufpasser sahen keinen Betrug: {evidence}"
      footage_unclear: "Die Aufpasser sind sich uneins: {evidence}"
    about:
      review: "die Aufpasser fragen"
    record:
      glimpse: "Ein Aufpasser bemerkt bei {player}: {sign}"
    trait:
      device: "Hat ein Amulett."
    button:
      device: "Amulett"
      shuffler: "Kartenlade"
    sign:
      electronics: "ein Hauch von Magie"
      employee: "Getuschel mit dem Gesinde"
    need:
      device: "Dafür braucht es ein Amulett, das dir das Team geben kann. Frag dort, oder siehe `help roleplay`."
    managed:
      casino: "Die Taverne"
    scene:
      counting_out:
        - "<gray>{dealer} zählt die Münzen ab…</gray>"
        - "<gray>{dealer} beäugt die Hände…</gray>"
    cheat:
      distracted:
        - "{player} stößt einen Krug um, und {dealer} dreht sich hin."
        - "{player} stimmt ein Lied an, und {dealer} muss zuhören."
      undistracted:
        - "{player} macht Lärm. {dealer} blickt nicht auf."
        - "{player} zeigt zur Tür. {dealer} behält den Tisch im Auge."
    method:
      device: "Einsatz eines Amuletts"
      shuffler: "Präparieren der Kartenlade"
    language:
      options:
        device: ["amulett"]
  es:
    remark:
      first_visit:
        - "{dealer}: «Acerca un taburete, cara nueva.»"
        - "{dealer}: «¿{player}, no? Ojo, el banco está mojado.»"
      greeting:
        - "{dealer}: «¡{player}! Entra, que llueve.»"
        - "{dealer}: «Tu jarra sigue ahí, {player}.»"
        - "{dealer}: «Dichosos los ojos, {player}.»"
      debtor:
        - "{dealer}: «Tu nombre sigue en la pizarra, {player}.»"
        - "{dealer}: «Qué valor, volver por aquí, {player}.»"
      charlie:
        - "{dealer}: «¡Un Charlie! ¡Tocad la campana!»"
        - "{dealer}: «Cantarán esa mano, {player}.»"
      winning:
        - "{dealer}: «¿A qué dios has sobornado, {player}?»"
        - "{dealer}: «La próxima ronda es tuya, {player}.»"
        - "{dealer}: «A ver esas mangas, {player}. ¡Es broma!»"
      losing:
        - "{dealer}: «¿Te han echado mal de ojo, {player}?»"
        - "{dealer}: «Toma un guiso, {player}. Ayuda.»"
        - "{dealer}: «Soplan malos vientos, {player}.»"
      last_coin:
        - "{dealer}: «Bolsa vacía, {player}. El fuego es gratis.»"
        - "{dealer}: «Puedes quedarte las botas, {player}.»"
      saved:
        - "{dealer}: «Tu última moneda vuelve, {player}.»"
        - "{dealer}: «Hoy duermes bajo techo, {player}.»"
    response:
      footage_cheating: "Los vigías lo vieron: {evidence}"
      footage_no_cheating: "Los vigías no vieron trampas: {evidence}"
      footage_unclear: "Los vigías no se ponen de acuerdo: {evidence}"
    about:
      review: "pregunta a los vigías"
    record:
      glimpse: "Un vigía se fija en {player}: {sign}"
    trait:
      device: "Tiene un amuleto."
    button:
      device: "Amuleto"
      shuffler: "Cajón"
    sign:
      electronics: "un tufo a magia"
      employee: "cuchicheos con un criado"
    need:
      device: "Hace falta un amuleto, que el staff puede dar a tu personaje. Pídelo o mira `help roleplay`."
    managed:
      casino: "La taberna"
    scene:
      counting_out:
        - "<gray>{dealer} cuenta las monedas…</gray>"
        - "<gray>{dealer} escruta las manos…</gray>"
    cheat:
      distracted:
        - "{player} vuelca una jarra, y {dealer} se gira a mirar."
        - "{player} entona un romance, y {dealer} no puede evitar escuchar."
      undistracted:
        - "{player} arma jaleo. {dealer} ni levanta la vista."
        - "{player} señala la puerta. {dealer} no aparta los ojos de la mesa."
    method:
      device: "usando un amuleto"
      shuffler: "trucando el cajón de cartas"
    language:
      options:
        device: ["amuleto"]
  fr:
    remark:
      first_visit:
        - "{dealer} : « Prends un tabouret, l'ami. »"
        - "{dealer} : « {player}, c'est ça ? Gare au banc mouillé. »"
      greeting:
        - "{dealer} : « {player} ! Viens te mettre au sec. »"
        - "{dealer} : « Ta chope t'attend, {player}. »"
        - "{dealer} : « Bien le bonsoir, {player}. »"
      debtor:
        - "{dealer} : « Ton ardoise t'attend, {player}. »"
        - "{dealer} : « Tu ne manques pas d'audace, {player}. »"
      charlie:
        - "{dealer} : « Un Charlie ! Sonnez la cloche ! »"
        - "{dealer} : « On chantera cette main, {player}. »"
      winning:
        - "{dealer} : « Quel dieu as-tu soudoyé, {player} ? »"
        - "{dealer} : « La tournée est pour toi, {player}. »"
        - "{dealer} : « Montre tes manches, {player}. Je ris ! »"
      losing:
        - "{dealer} : « On t'a jeté un sort, {player} ? »"
        - "{dealer} : « Prends du ragoût, {player}. Ça aide. »"
        - "{dealer} : « Vent mauvais ce soir, {player}. »"
      last_coin:
        - "{dealer} : « Bourse vide, {player}. Le feu est gratuit. »"
        - "{dealer} : « Tu peux garder tes bottes, {player}. »"
      saved:
        - "{dealer} : « Ta dernière pièce te revient, {player}. »"
        - "{dealer} : « Tu dormiras au chaud, {player}. »"
    response:
      footage_cheating: "Les guetteurs l'ont vu : {evidence}"
      footage_no_cheating: "Les guetteurs n'ont vu aucune triche : {evidence}"
      footage_unclear: "Les guetteurs ne sont pas d'accord : {evidence}"
    about:
      review: "interroger les guetteurs"
    record:
      glimpse: "Un guetteur remarque {player} : {sign}"
    trait:
      device: "A une amulette."
    button:
      device: "Amulette"
      shuffler: "Coffret"
    sign:
      electronics: "un relent de magie"
      employee: "des messes basses avec un valet"
    need:
      device: "Il faut une amulette, que le staff peut donner à ton personnage. Demande-lui, ou vois `help roleplay`."
    managed:
      casino: "La taverne"
    scene:
      counting_out:
        - "<gray>{dealer} compte les pièces…</gray>"
        - "<gray>{dealer} scrute les mains…</gray>"
    cheat:
      distracted:
        - "{player} renverse une chope, et {dealer} se retourne."
        - "{player} entonne une ballade, et {dealer} tend l'oreille."
      undistracted:
        - "{player} fait du tapage. {dealer} ne lève pas les yeux."
        - "{player} montre la porte. {dealer} garde l'œil sur la table."
    method:
      device: "utiliser une amulette"
      shuffler: "truquer le coffret à cartes"
    language:
      options:
        device: ["amulette"]
  pt:
    remark:
      first_visit:
        - "{dealer}: “Puxe um banco, viajante.”"
        - "{dealer}: “{player}, não é? Cuidado, o banco molhou.”"
      greeting:
        - "{dealer}: “{player}! Entre, saia da chuva.”"
        - "{dealer}: “Sua caneca está aí, {player}.”"
        - "{dealer}: “Salve, {player}.”"
      debtor:
        - "{dealer}: “Seu nome segue no fiado, {player}.”"
        - "{dealer}: “Que coragem voltar aqui, {player}.”"
      charlie:
        - "{dealer}: “Um Charlie! Toquem o sino!”"
        - "{dealer}: “Vão cantar essa mão, {player}.”"
      winning:
        - "{dealer}: “Que deus você subornou, {player}?”"
        - "{dealer}: “A próxima cerveja é sua, {player}.”"
        - "{dealer}: “Mostre as mangas, {player}. Brincadeira!”"
      losing:
        - "{dealer}: “Rogaram praga em você, {player}?”"
        - "{dealer}: “Tome um ensopado, {player}. Ajuda.”"
        - "{dealer}: “Maus ventos hoje, {player}.”"
      last_coin:
        - "{dealer}: “Bolsa vazia, {player}. O fogo é de graça.”"
        - "{dealer}: “Pode ficar com as botas, {player}.”"
      saved:
        - "{dealer}: “Sua última moeda voltou, {player}.”"
        - "{dealer}: “Hoje você dorme sob um teto, {player}.”"
    response:
      footage_cheating: "Os vigias viram: {evidence}"
      footage_no_cheating: "Os vigias não viram trapaça: {evidence}"
      footage_unclear: "Os vigias não se entendem: {evidence}"
    about:
      review: "perguntar aos vigias"
    record:
      glimpse: "Um vigia repara em {player}: {sign}"
    trait:
      device: "Tem um amuleto."
    button:
      device: "Amuleto"
      shuffler: "Caixa"
    sign:
      electronics: "um cheiro de magia"
      employee: "cochichos com um criado"
    need:
      device: "É preciso um amuleto, que a staff pode dar ao seu personagem. Peça ou veja `help roleplay`."
    managed:
      casino: "A taverna"
    scene:
      counting_out:
        - "<gray>{dealer} conta as moedas…</gray>"
        - "<gray>{dealer} espia as mãos…</gray>"
    cheat:
      distracted:
        - "{player} derruba uma caneca, e {dealer} se vira para olhar."
        - "{player} puxa uma balada, e {dealer} não resiste a ouvir."
      undistracted:
        - "{player} faz alarde. {dealer} nem levanta os olhos."
        - "{player} aponta para a porta. {dealer} não tira os olhos da mesa."
    method:
      device: "usando um amuleto"
      shuffler: "adulterando a caixa de cartas"
    language:
      options:
        device: ["amuleto"]
  ru:
    remark:
      first_visit:
        - "{dealer}: «Бери табурет, путник.»"
        - "{dealer}: «{player}, верно? Осторожно, лавка мокрая.»"
      greeting:
        - "{dealer}: «{player}! Заходи, не мокни.»"
        - "{dealer}: «Твоя кружка на месте, {player}.»"
        - "{dealer}: «Добрый вечер, {player}.»"
      debtor:
        - "{dealer}: «Твой долг ещё на доске, {player}.»"
        - "{dealer}: «Смело, что заходишь, {player}.»"
      charlie:
        - "{dealer}: «Чарли! Бейте в колокол!»"
        - "{dealer}: «Об этом сложат песню, {player}.»"
      winning:
        - "{dealer}: «Какой бог за тебя, {player}?»"
        - "{dealer}: «Следующий эль с тебя, {player}.»"
        - "{dealer}: «Покажи рукава, {player}. Шучу!»"
      losing:
        - "{dealer}: «Тебя сглазили, {player}?»"
        - "{dealer}: «Поешь похлёбки, {player}. Помогает.»"
        - "{dealer}: «Недобрый ветер, {player}.»"
      last_coin:
        - "{dealer}: «Кошель пуст, {player}. Грейся даром.»"
        - "{dealer}: «Сапоги оставь себе, {player}.»"
      saved:
        - "{dealer}: «Последняя монета вернулась, {player}.»"
        - "{dealer}: «Сегодня ночуешь в тепле, {player}.»"
    response:
      footage_cheating: "Соглядатаи это видели: {evidence}"
      footage_no_cheating: "Соглядатаи не видели обмана: {evidence}"
      footage_unclear: "Соглядатаи спорят: {evidence}"
    about:
      review: "спросить соглядатаев"
    record:
      glimpse: "Соглядатай приметил: {player}, {sign}"
    trait:
      device: "Есть амулет."
    button:
      device: "Амулет"
      shuffler: "Ларец"
    sign:
      electronics: "запах колдовства"
      employee: "шёпот со слугой"
    need:
      device: "Нужен амулет, его могут выдать админы. Попроси их или см. `help roleplay`."
    managed:
      casino: "Таверна"
    scene:
      counting_out:
        - "<gray>{dealer} отсчитывает монеты…</gray>"
        - "<gray>{dealer} щурится на карты…</gray>"
    cheat:
      distracted:
        - "{player} опрокидывает кружку, и {dealer} оборачивается."
        - "{player} заводит балладу, и {dealer} заслушивается."
      undistracted:
        - "{player} поднимает шум. {dealer} и не глядит."
        - "{player} указывает на дверь. {dealer} не сводит глаз со стола."
    method:
      device: "использование амулета"
      shuffler: "возня с ларцом для карт"
    language:
      options:
        device: ["амулет"]
