// A minecraft-protocol server and mineflayer clients on loopback, driven by bridge.py with one JSON object a line.
const readline = require('node:readline')
const protocol = require('minecraft-protocol')
const mineflayer = require('mineflayer')
const nbt = require('prismarine-nbt')

const version = process.argv[2]
const { loginPacket } = require('minecraft-data')(version)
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
