// One mineflayer client, driven by client.py with one JSON object a line. Arguments: host, port, version, name.
const readline = require('node:readline')
const { setTimeout: sleep } = require('node:timers/promises')
const minecraftData = require('minecraft-data')
const mineflayer = require('mineflayer')
const { Vec3 } = require('vec3')

const [host, port, release, username] = process.argv.slice(2)
const WALK_TICKS = 100
const report = (event) => console.log(JSON.stringify(event))
const gone = (why) => process.stdout.write(`${JSON.stringify({ event: 'gone', why })}\n`, () => process.exit())

// By protocol number, since minecraft-data takes a release that it has no folder for, such as 1.21.7, for 1.21.
function speakable () {
  const protocol = minecraftData.versionsByMinecraftVersion.pc[release]?.version
  return [...mineflayer.testedVersions, release].find((each) => protocol && minecraftData(each)?.version.version === protocol)
}

const version = speakable()
if (!version) {
  gone(`mineflayer cannot speak ${release}; the newest that it knows is ${mineflayer.latestSupportedVersion}`)
} else {
  play(mineflayer.createBot({ host, port: Number(port), version, username, auth: 'offline', logErrors: false }))
}

function play (bot) {
  const Message = require('prismarine-chat')(bot.registry)
  const words = (component) => `${Message.fromNotch(component)}`
  const eye = () => bot.entity.position.offset(0, bot.entity.eyeHeight, 0)
  const xyz = ({ x, y, z }) => [x, y, z]

  // The game ignores the other version's spelling, so the player does too. A part inherits its parent's click.
  function buttons (part, inherited) {
    const renamed = bot.registry.version['>=']('1.21.5')
    const click = (renamed ? part.click_event : part.clickEvent) ?? inherited
    const text = typeof part === 'string' ? part : part.text ?? part['']
    const own = click && text ? [[text, { action: click.action, command: renamed ? click.command : click.value }]] : []
    return [...own, ...(Array.isArray(part) ? part : part.extra ?? []).flatMap((each) => buttons(each, click))]
  }

  // A server leaves out whatever has its default value.
  function entities (kind, describe) {
    const keys = bot.registry.entitiesByName[kind]?.metadataKeys
    return Object.values(bot.entities).filter((each) => each.name === kind).map((each) => (
      { id: each.id, position: xyz(each.position), ...describe((key) => each.metadata[keys.indexOf(key)]) }
    ))
  }

  // Physics begins once the chunk has come, and a player can be put down above the ground.
  async function land () {
    do await sleep(50)
    while (!bot.entity.onGround && !bot.entity.isInWater)
  }

  const orders = {
    type: ({ text }) => bot.chat(text),
    look: () => ({
      eye: xyz(eye()),
      boxes: entities('interaction', (get) => ({ width: get('width') ?? 1, height: get('height') ?? 1 })),
      displays: entities('text_display', (get) => {
        const turn = get('left_rotation') ?? { x: 0, y: 0, z: 0, w: 1 }
        return {
          text: get('text') ? words(get('text')) : '',
          fixed: !get('billboard_render_constraints'),
          translation: xyz(get('translation') ?? new Vec3(0, 0, 0)),
          scale: xyz(get('scale') ?? new Vec3(1, 1, 1)),
          rotation: [...xyz(turn), turn.w]
        }
      })
    }),
    async approach ({ point, within }) {
      const target = new Vec3(...point)
      for (let tick = 0; tick < WALK_TICKS && eye().distanceTo(target) > within; tick++) {
        await bot.lookAt(target, true)
        bot.setControlState('forward', true)
        bot.setControlState('jump', Boolean(bot.entity.isCollidedHorizontally || bot.entity.isInWater))
        await bot.waitForTicks(1)
      }
      bot.clearControlStates()
      await bot.lookAt(target, true)
      await bot.waitForTicks(2) // for the server to learn where they stand and look
      return eye().distanceTo(target)
    },
    // As the game does: where on the box, and then the use itself. From 26.1 those are one packet.
    click ({ id, offset }) {
      const location = new Vec3(...offset)
      for (const mouse of bot.registry.version['>=']('26.1') ? [0] : [2, 0]) {
        bot._client.write('use_entity', { target: id, mouse, ...location, location, hand: 0, sneaking: false })
      }
    }
  }

  bot.once('spawn', () => land().then(() => report({ event: 'ready' })))
  bot.on('message', (message, position) => {
    if (position === 'chat' || position === 'game_info') return
    report({ event: 'saw', text: `${message}`, buttons: Object.fromEntries(buttons(message.json)) })
  })
  bot.on('death', () => report({ event: 'died' }))
  bot.on('kicked', (reason) => gone(`kicked: ${words(reason)}`))
  bot.on('error', (error) => gone(error.message || error.code))
  bot.on('end', (reason) => gone(`disconnected: ${reason}`))

  readline.createInterface({ input: process.stdin })
    .on('line', async (line) => {
      const order = JSON.parse(line)
      report({ event: 'done', number: order.number, answer: await orders[order.do](order) ?? null })
    })
    .on('close', () => process.exit())
}
