import { describe } from 'vitest';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { hallOn } from './hall.ts';
import { storageSuite } from './suite/index.ts';
import { severalServers } from './suite/several-servers.ts';

describeOnPostgres('stored games on PostgreSQL', () => {
  const hall = hallOn(async () => {
    hall.postgres = await startPostgres();
    return { location: { url: hall.postgres.url }, remove: hall.postgres.remove };
  });
  storageSuite(hall);
  describe('several servers', () => severalServers(hall));
});
