@echo off
rem Double-click to play. The package's root is two folders up, from tools\clues and from build\server alike.
title Movie in Three Clues
cd /d "%~dp0..\.."
where node >nul 2>nul
if errorlevel 1 (
  echo Install Node.js 20.19 or later from https://nodejs.org, then open this file again.
  goto failed
)
if not exist build\server\cli.js (
  call npm install || goto failed
  call npm run build || goto failed
)
node build\server\cli.js serve --open %* && exit /b 0

:failed
pause
exit /b 1
