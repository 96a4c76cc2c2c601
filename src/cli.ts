#!/usr/bin/env node
import { buildApp } from './http/app.ts';

const app = await buildApp();
await app.listen({ host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 3000) });
