// The cryptography and QR codes for playing a friend. Bytes cross from Python as hexadecimal.
import { etc, getSharedSecret, schnorr } from "./secp256k1.js";
import { encode } from "./uqr.js";

const { bytesToHex: hex, hexToBytes: bytes, concatBytes } = etc;
const NONCE = 12;

const aes = (key, use) => crypto.subtle.importKey("raw", bytes(key), "AES-GCM", false, [use]);

export const canEncrypt = Boolean(crypto.subtle);

export const publicKey = (secret) => hex(schnorr.getPublicKey(bytes(secret)));

export const agree = (secret, key) => hex(getSharedSecret(bytes(secret), bytes(`02${key}`)).slice(1));

export const sign = async (secret, digest) => hex(await schnorr.signAsync(bytes(digest), bytes(secret)));

export async function encrypt(key, plain) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE));
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await aes(key, "encrypt"), bytes(plain));
  return hex(concatBytes(iv, new Uint8Array(sealed)));
}

export async function decrypt(key, sealed) {
  const [iv, rest] = [bytes(sealed).slice(0, NONCE), bytes(sealed).slice(NONCE)];
  return hex(new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, await aes(key, "decrypt"), rest)));
}

export const qrCode = (text) => encode(text, { border: 0 }).data.map((row) => row.map(Number).join("")).join(" ");
