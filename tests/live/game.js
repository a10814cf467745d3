// A minecraft-protocol server and mineflayer clients on loopback, driven by bridge.py with one JSON object a line.
const readline = require('node:readline')
const protocol = require('minecraft-protocol')
const mineflayer = require('mineflayer')
const nbt = require('prismarine-nbt')

const version = process.argv[2]
const { loginPacket, entitiesByName } = require('minecraft-data')(version)
const host = '127.0.0.1'
const report = (event) => console.log(JSON.stringify(event))
const clients = new Map()
const bots = new Map()

const server = protocol.createServer({ host, port: 0, version, 'online-mode': false })
server.on('listening', () => report({ event: 'listening' }))
server.on('playerJoin', (client) => {
  const name = client.username
  clients.set(name, client)
  client.on('chat_message', ({ message }) => report({ event: 'typed', name, text: message }))
  client.on('chat_command', ({ command }) => report({ event: 'typed', name, text: `/${command}` }))
  client.on('use_entity', ({ target }) => report({ event: 'clicked', name, id: target }))
  report({ event: 'joined', name, uuid: client.uuid })
  client.write('login', { ...loginPacket, entityId: client.id })
})

// Components travel as NBT, whose lists hold one type, so every part is made a compound.
function compound (part) {
  if (typeof part === 'string') return compound({ text: part })
  if (Array.isArray(part)) return { ...compound(part[0]), extra: nbt.list(nbt.comp(part.slice(1).map(compound))) }
  const tag = (value) => {
    if (typeof value === 'boolean') return nbt.byte(Number(value))
    return typeof value === 'string' ? nbt.string(value) : nbt.comp(compound(value))
  }
  return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, tag(value)]))
}

// The game ignores the other version's spelling, so the player does too.
function buttons (bot, message) {
  const renamed = bot.registry.version['>=']('1.21.5')
  const found = {}
  for (const part of message.json.extra ?? []) {
    const click = renamed ? part.click_event : part.clickEvent
    if (click) found[part.text] = { action: click.action, command: renamed ? click.command : click.value }
  }
  return found
}

const orders = {
  join ({ name }) {
    const { port } = server.socketServer.address()
    const bot = mineflayer.createBot({ host, port, version, username: name, auth: 'offline', physicsEnabled: false })
    bots.set(name, bot)
    bot.once('login', () => report({ event: 'ready', name }))
    bot.on('message', (message) => report({ event: 'saw', name, text: `${message}`, buttons: buttons(bot, message) }))
    bot.on('error', (error) => { throw error })
    bot.on('end', (reason) => { throw new Error(`${name} was disconnected: ${reason}`) })
  },
  type: ({ name, text }) => bots.get(name).chat(text),
  entity ({ id, kind, uuid, position: [x, y, z], text, fresh }) {
    const { id: type, metadataKeys } = entitiesByName[kind]
    const still = { velocity: { x: 0, y: 0, z: 0 }, pitch: 0, yaw: 0, headPitch: 0, objectData: 0 }
    for (const client of clients.values()) {
      if (fresh) client.write('spawn_entity', { entityId: id, objectUUID: uuid, type, x, y, z, ...still })
      if (!text) continue
      const value = nbt.comp(compound(['', ...text]))
      client.write('entity_metadata', { entityId: id, metadata: [{ key: metadataKeys.indexOf('text'), type: 'component', value }] })
    }
  },
  remove ({ id }) {
    for (const client of clients.values()) client.write('entity_destroy', { entityIds: [id] })
  },
  look ({ name }) {
    const bot = bots.get(name)
    const Message = require('prismarine-chat')(bot.registry)
    const key = entitiesByName.text_display.metadataKeys.indexOf('text')
    const displays = Object.values(bot.entities).filter((each) => each.name === 'text_display' && each.metadata[key])
    report({ event: 'read', name, texts: displays.map((each) => `${Message.fromNotch(each.metadata[key])}`) })
  },
  click ({ name, uuid }) {
    const bot = bots.get(name)
    bot.useOn(Object.values(bot.entities).find((each) => each.uuid === uuid))
  },
  tellraw ({ name, payload }) {
    clients.get(name).write('system_chat', { content: nbt.comp(compound(JSON.parse(payload))), isActionBar: false })
  }
}

readline.createInterface({ input: process.stdin })
  .on('line', (line) => {
    const order = JSON.parse(line)
    orders[order.do](order)
  })
  .on('close', () => process.exit())
