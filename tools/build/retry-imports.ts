import type { Plugin } from 'vite';

const IMPORT = /\bimport\((["'`])\.\.?\/[^"'`]+\1\)/g;

/** Chromium names the file in the error, under whatever name a consumer's bundler has given it. */
const HELPER = `
const retriedImports = {};
function retryImport(error) {
  const [url] = /http\\S+/.exec(error.message) ?? [];
  if (!url) throw error;
  return (retriedImports[url] ??= import(/* @vite-ignore */ /* webpackIgnore: true */ url + '?' + Date.now()).catch(() => {
    delete retriedImports[url];
    throw error;
  }));
}`;

/**
 * Until lately Chromium remembered a failed `import()` for the life of the page, so trying again could not work.
 * This makes each lazy import fall back to the same file under a fresh URL.
 */
export function retryImports(): Plugin {
  return {
    name: 'retry-imports',
    renderChunk(code) {
      const retrying = code.replace(IMPORT, '$&.catch(retryImport)');
      return retrying === code ? null : { code: retrying + HELPER, map: null };
    },
  };
}
