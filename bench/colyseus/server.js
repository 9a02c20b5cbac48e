// A race in Colyseus, kept only in memory: `node server.js PORT PATCH_MS`.
import { defineRoom, defineServer, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Game, PLACES, shuffle } from "./yukon.js";

const [port, patchMs] = process.argv.slice(2).map(Number);

// A string for each pile is the cheapest board to patch: a move sets two of them.
const Board = schema({ piles: t.array("string"), progress: t.uint8(), moves: t.uint16() }, "Board");
const Race = schema({ boards: t.map(Board) }, "Race");

class RaceRoom extends Room {
  onCreate({ seed }) {
    this.state = new Race();
    this.patchRate = patchMs;
    this.deck = shuffle(seed);
    this.onMessage("move", (client, message) => this.judge(client, message));
  }

  onJoin(client) {
    const game = new Game(this.deck);
    const board = new Board({ progress: 0, moves: 0 });
    for (let place = 0; place < PLACES; place++) board.piles.push(game.show(place));
    this.state.boards.set(client.sessionId, board);
    client.userData = { game, board };
  }

  onLeave(client) {
    this.state.boards.delete(client.sessionId);
  }

  judge(client, { seq, move }) {
    const { game, board } = client.userData;
    if (seq !== board.moves + 1) return client.send("refused", { seq, code: "out_of_order" });
    const changed = typeof move === "string" && game.play(move);
    if (!changed) return client.send("refused", { seq, code: "illegal_move" });
    for (const place of changed) board.piles[place] = game.show(place);
    board.progress = game.progress;
    board.moves = seq;
    client.send("ack", { seq, turned: game.turned });
  }
}

function metrics(_request, response) {
  const { user, system } = process.cpuUsage();
  const cpu = `yukon_cpu_seconds_total ${(user + system) / 1e6}`;
  response.send(`${cpu}\nyukon_memory_bytes ${process.memoryUsage.rss()}\n`);
}

defineServer({
  greet: false,
  // Its default is every 3 s. This is as seldom as the Python servers ping.
  transport: new WebSocketTransport({ pingInterval: 20_000 }),
  rooms: { race: defineRoom(RaceRoom) },
  express: (app) => app.get("/metrics", metrics),
}).listen(port, "127.0.0.1");
