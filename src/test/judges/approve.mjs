// Plays the person on the PDS's own sign-in and consent pages: approve.mjs URL Authorize|Deny, with the password on standard input.
// It prints the page that the browser ends on.
import { text } from 'node:stream/consumers'
import { launch } from './chromium.mjs'

const [url, answer] = process.argv.slice(2)
const password = await text(process.stdin)
const browser = await launch()
try {
  const page = await browser.newPage()
  page.setDefaultTimeout(90_000)
  await page.goto(url)
  await page.locator('input[type=password]').fill(password)
  await page.getByRole('button', { name: /^Sign in$/i }).click()
  await page.getByRole('button', { name: /^Authorize$/i }).waitFor()
  await page.getByRole('button', { name: new RegExp(`^${answer}`, 'i') }).click()
  await page.waitForURL((address) => address.pathname === '/callback')
  console.log(await page.locator('body').innerText())
} finally {
  await browser.close()
}
