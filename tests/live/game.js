// The game port: a minecraft-protocol server on loopback with flat ground, driven by bridge.py with one JSON object a line.
const readline = require('node:readline')
const protocol = require('minecraft-protocol')
const nbt = require('prismarine-nbt')
const { Vec3 } = require('vec3')

const version = process.argv[2]
const registry = require('prismarine-registry')(version)
const Chunk = require('prismarine-chunk')(registry)
const GROUND = 63
const report = (event) => console.log(JSON.stringify(event))
const clients = new Map()
const entities = new Map()

const ground = new Chunk({ minY: -64, worldHeight: 384 })
for (let index = 0; index < 256; index++) {
  ground.setBlockStateId(new Vec3(index & 15, GROUND, index >> 4), registry.blocksByName.stone.defaultState)
}

function errorHandler (client, error) {
  if (error.code !== 'ECONNRESET') console.error(error)
  client.socket.destroy()
}

const server = protocol.createServer({ host: '127.0.0.1', port: 0, version, 'online-mode': false, errorHandler })
server.on('listening', () => report({ event: 'listening', port: server.socketServer.address().port }))
server.on('playerJoin', (client) => {
  const name = client.username
  clients.set(name, client)
  client.on('chat_message', ({ message }) => report({ event: 'typed', name, text: message }))
  client.on('chat_command', ({ command }) => report({ event: 'typed', name, text: `/${command}` }))
  // Before 26.1, only one of a click's two packets is the use itself.
  client.on('use_entity', ({ target, mouse }) => mouse || report({ event: 'clicked', name, id: target }))
  for (const packet of ['position', 'position_look']) {
    client.on(packet, ({ x, y, z }) => report({ event: 'moved', name, position: [x, y, z] }))
  }
  client.on('end', () => {
    if (clients.get(name) !== client) return
    clients.delete(name)
    report({ event: 'left', name })
  })
  client.write('login', { ...registry.loginPacket, entityId: client.id })
  report({ event: 'joined', name, uuid: client.uuid })
})

// From 1.20.3 components travel as NBT, whose lists hold one type, so every part is made a compound.
function compound (part) {
  if (typeof part === 'string') return compound({ text: part })
  if (Array.isArray(part)) return compound({ text: '', extra: part })
  const tag = (value) => {
    if (Array.isArray(value)) return nbt.list(nbt.comp(value.map(compound)))
    if (typeof value === 'object') return nbt.comp(compound(value))
    return typeof value === 'string' ? nbt.string(value) : nbt.byte(Number(value))
  }
  return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, tag(value)]))
}

const encoded = (text) => registry.version['>=']('1.20.3') ? nbt.comp(compound(text)) : JSON.stringify(text)
const vector = ([x, y, z, w]) => ({ x, y, z, w })
// Each key's type, its default, and how it is written.
const METADATA = {
  text: ['component', '', encoded],
  translation: ['vector3', [0, 0, 0], vector],
  scale: ['vector3', [1, 1, 1], vector],
  left_rotation: ['quaternion', [0, 0, 0, 1], vector],
  billboard_render_constraints: ['byte', 'fixed', (name) => ['fixed', 'vertical', 'horizontal', 'center'].indexOf(name)],
  width: ['float', 1, Number],
  height: ['float', 1, Number]
}

// As a real server does, it sends only what differs from the default, or from what it sent before.
function show (client, { id, kind, uuid, position: [x, y, z], looks }, before) {
  const { id: type, metadataKeys } = registry.entitiesByName[kind]
  const still = { velocity: { x: 0, y: 0, z: 0 }, pitch: 0, yaw: 0, headPitch: 0, objectData: 0 }
  if (!before) client.write('spawn_entity', { entityId: id, objectUUID: uuid, type, x, y, z, ...still })
  const metadata = Object.entries(looks).flatMap(([key, value]) => {
    const [type, usual, write] = METADATA[key]
    const same = JSON.stringify(value) === JSON.stringify(before?.looks[key] ?? usual)
    return same ? [] : [{ key: metadataKeys.indexOf(key), type, value: write(value) }]
  })
  if (metadata.length) client.write('entity_metadata', { entityId: id, metadata })
}

const orders = {
  spawn ({ name, position: [x, y, z] }) {
    const client = clients.get(name)
    if (!client) return
    client.write('position', { teleportId: 1, x, y, z, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: {} })
    const heightmaps = registry.version['>=']('1.21.5') ? [] : nbt.comp({})
    const chunk = { heightmaps, chunkData: ground.dump(), blockEntities: [], ...ground.dumpLight() }
    for (const east of [-1, 0, 1]) {
      for (const south of [-1, 0, 1]) client.write('map_chunk', { ...chunk, x: (x >> 4) + east, z: (z >> 4) + south })
    }
    client.write('update_health', { health: 20, food: 20, foodSaturation: 5 })
    for (const entity of entities.values()) show(client, entity)
  },
  entity (entity) {
    for (const client of clients.values()) show(client, entity, entities.get(entity.id))
    entities.set(entity.id, entity)
  },
  remove ({ id }) {
    entities.delete(id)
    for (const client of clients.values()) client.write('entity_destroy', { entityIds: [id] })
  },
  tell: ({ name, component }) => clients.get(name)?.write('system_chat', { content: encoded(component), isActionBar: false }),
  kick: ({ name }) => clients.get(name)?.end('Kicked for spamming')
}

readline.createInterface({ input: process.stdin })
  .on('line', (line) => {
    const order = JSON.parse(line)
    orders[order.do](order)
  })
  .on('close', () => process.exit())
