import { Agent, get } from 'node:http';

export const agent = new Agent({ keepAlive: true });

/** @param {string} url */
export const fetchPage = (url) =>
  new Promise((resolve, reject) => {
    get(url, { agent }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}`));
      response.resume().on('end', resolve);
    }).on('error', reject);
  });
