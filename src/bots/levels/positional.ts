import type { Bot } from '../bot';
import { staticBot } from './static';

export const positional: Bot = staticBot;
