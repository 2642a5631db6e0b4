// Asks one server for a picture through each service's official client, with and without references.
// It reads {url, key, prompt, references, models} and prints each picture that the clients gave back, in Base64.
import { readFileSync } from 'node:fs';
import { GoogleGenAI } from '@google/genai';
import { OpenRouter } from '@openrouter/sdk';
import OpenAI, { toFile } from 'openai';

const { url, key: apiKey, prompt, references: all, models } = JSON.parse(readFileSync(0, 'utf8'));

async function gemini(references) {
  const client = new GoogleGenAI({ apiKey, httpOptions: { baseUrl: url, apiVersion: 'v1' } });
  const reply = await client.models.generateContent({
    model: models.gemini,
    contents: [{ text: prompt }, ...references.map((data) => ({ inlineData: { mimeType: 'image/png', data } }))],
    config: { responseModalities: ['IMAGE'], imageConfig: { aspectRatio: '1:1' } },
  });
  return reply.candidates[0].content.parts.find((part) => part.inlineData && !part.thought).inlineData.data;
}

async function openrouter(references) {
  const client = new OpenRouter({ apiKey, serverURL: `${url}/api/v1` });
  const inputReferences = references.map((data) => ({ type: 'image_url', imageUrl: { url: `data:image/png;base64,${data}` } }));
  const reply = await client.images.generate({
    imageGenerationRequest: { model: models.openrouter, prompt, n: 1, aspectRatio: '1:1', ...(references.length && { inputReferences }) },
  });
  return reply.data[0].b64Json;
}

async function openai(references) {
  const client = new OpenAI({ apiKey, baseURL: `${url}/v1`, maxRetries: 0 });
  const fields = { model: models.openai, prompt, n: 1, size: '1024x1024', background: 'transparent' };
  const image = await Promise.all(references.map((data, i) => toFile(Buffer.from(data, 'base64'), `${i}.png`, { type: 'image/png' })));
  const reply = await (image.length ? client.images.edit({ ...fields, image }) : client.images.generate(fields));
  return reply.data[0].b64_json;
}

for (const ask of [gemini, openrouter, openai]) {
  for (const references of [[], all]) {
    console.log(await ask(references));
  }
}
