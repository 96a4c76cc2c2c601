/** The pool's worker for a server that runs from src/, as in the tests, so that both threads run the same code. */
import { register } from 'tsx/esm/api';

register();

export default (await import('../src/http/pool/worker.ts')).default;
