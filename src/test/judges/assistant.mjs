// Calls tools through the official MCP client. It reads {command, env, calls}, and prints the server's tools and each call's result.
import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const { command: [command, ...args], env, calls } = JSON.parse(readFileSync(0, 'utf8'));
const client = new Client({ name: 'judge', version: '1' });
client.onerror = (error) => {
  console.error(error);
  process.exitCode = 1;
};
await client.connect(new StdioClientTransport({ command, args, env: { ...process.env, ...env } }));
const { tools } = await client.listTools();
const results = [];
for (const call of calls) {
  results.push(await client.callTool(call));
}
await client.close();
console.log(JSON.stringify({ tools, results }));
