import { attack, charge } from './attack.ts';
import { augment, rally, save, scatter } from './single-rolls.ts';

export const questions = [attack, charge, save, scatter, rally, augment];
