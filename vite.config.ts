import { defineConfig, type Plugin } from "vite";

// Foundry stores the names of Roll and sheet classes in the world. The bundler's own keepNames would also keep every
// function's, for 3 kB more at start-up.
const classNames = { keepNames: { class: true, function: false } };

// Vite ships its preloader even when, as here, there is nothing to preload.
const noPreloader: Plugin = {
  name: "no-preloader",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null),
};

// Not library mode, which leaves ES modules unminified.
export default defineConfig({
  // Foundry may be served under a route prefix, so chunks, workers and images are found relative to the entry.
  base: "./",
  publicDir: false,
  plugins: [noPreloader],
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "chunks/[name]-[hash].js" } } },
  build: {
    outDir: "dist/system",
    target: "es2023",
    cssCodeSplit: false,
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.ts",
      // The rules are pure, so one that only a late window uses can stay out of start-up, index file or not.
      treeshake: { moduleSideEffects: [{ test: /\/src\/(rules|text)\//, sideEffects: false }] },
      output: {
        minify: { mangle: classNames, compress: classNames },
        // All of start-up but main.ts. If later chunks imported the entry, a host that adds a query to its address,
        // or redirects it, would load the system twice.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !id.endsWith("/src/main.ts") }] },
        entryFileNames: "acao-heroica.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".css") ? "acao-heroica.css" : "assets/[name]-[hash][extname]",
      },
    },
  },
});
