import { Database } from '../../src/store/database.ts';

/** Opens a database and closes it again. Gives what the first attempt had to say: that it is ready, or why not. */
export async function firstWordOf(location) {
  const database = new Database();
  const word = await new Promise((say) => {
    const report = ({ cause }, message) => say(cause ?? message);
    database.open(location, { info: report, warn: report }).catch(({ message }) => say(message));
  });
  await database.close();
  return word;
}
