@echo off
rem Runs the daemon on Windows, from a clone with its .venv and config.yaml. See docs/servers.md.
cd /d "%~dp0.."
:run
.venv\Scripts\companion.exe run 2>>companion.log
rem 0 is a clean stop, and 2 a bad config or password, which a restart cannot mend.
if %errorlevel% equ 0 exit /b 0
if %errorlevel% equ 2 exit /b 2
rem Waits five seconds. The timeout command fails in a scheduled task, which has no console.
.venv\Scripts\python.exe -c "import time; time.sleep(5)"
goto run
