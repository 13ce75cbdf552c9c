const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Movie in Three Clues</title>
<link rel="icon" href="data:,">
<style>
  body { margin: 0; background: #060918; color: #f3f6ff }
  pf-three-clues { height: 100dvh; border-radius: 0 }
</style>
<script type="module" src="three-clues.js"></script>
<main><pf-three-clues server="/">Movie in Three Clues needs JavaScript.</pf-three-clues></main>
</html>`;

/** The game at the server's own address, so that a server is all that friends need. */
export const gamePage = (): Response =>
  new Response(PAGE, { headers: { 'content-type': 'text/html; charset=utf-8' } });
