import { describe } from 'vitest';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { serverForFile } from './server.ts';
import { storageSuite } from './suite/index.ts';
import { severalServers } from './suite/several-servers.ts';

describeOnPostgres('stored games on PostgreSQL', () => {
  const server = serverForFile(async () => {
    server.postgres = await startPostgres();
    return { location: { url: server.postgres.url }, remove: server.postgres.remove };
  });
  storageSuite(server);
  describe('several servers', () => severalServers(server));
});
