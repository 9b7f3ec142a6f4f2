import { PostgresStore } from 'bgio-postgres';
import { Server, SocketIO } from 'boardgame.io/dist/cjs/server.js';
import { tricks } from './tricks.js';

const { PORT, CREDENTIALS, STORES, PGHOST, PGPORT, PGDATABASE, PGUSER, PGPASSWORD } = process.env;

const login = { host: PGHOST, port: Number(PGPORT), database: PGDATABASE, username: PGUSER, password: PGPASSWORD };

const server = Server({
  games: [tricks],
  origins: false,
  db: STORES === 'true' ? new PostgresStore({ ...login, logging: false, pool: { max: 20 } }) : undefined,
  // The load generator answers no pings.
  transport: new SocketIO({ socketOpts: { pingInterval: 3_600_000 } }),
  generateCredentials: () => CREDENTIALS,
});

await server.run({ port: { port: Number(PORT), host: '127.0.0.1' } });
console.log('listening');
