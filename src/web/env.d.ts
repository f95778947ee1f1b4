/// <reference types="vite/client" />

/** See `packedWorkers` in vite.config.ts. */
declare module '*?packed' {
  const bundle: string;
  export default bundle;
}
