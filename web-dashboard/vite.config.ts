import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  // The server puts a fresh nonce in this word's place.
  html: { cspNonce: "WINNOW_STYLE_NONCE" },
  // The content security policy allows no font in a data URL.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  test: { include: ["src/**/*.test.ts"] },
});
