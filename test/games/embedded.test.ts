import { rmSync } from 'node:fs';
import { describe } from 'vitest';
import { newFolder } from '../support/umpire.ts';
import { serverForFile } from './server.ts';
import { generatedClient } from './suite/generated-client.ts';
import { storageSuite } from './suite/index.ts';
import { releasedClient } from './suite/released-client.ts';

describe('stored games on the embedded database', () => {
  const prepare = () => {
    const folder = newFolder();
    return { location: { folder }, remove: () => rmSync(folder, { recursive: true }) };
  };
  const server = serverForFile(prepare);
  storageSuite(server);
  describe('a generated client', () => generatedClient(server));
  describe('a client of the first release', () => releasedClient(server));
});
