@echo off
rem Runs the daemon on Windows, from a clone with its .venv and config.yaml. See docs/servers.md.
cd /d "%~dp0.."
:run
rem A .venv stops working once the Python that made it is removed, which no restart mends.
if not exist .venv\Scripts\companion.exe goto broken
.venv\Scripts\python.exe -c pass 2>>companion.log
if %errorlevel% neq 0 goto broken
.venv\Scripts\companion.exe run 2>>companion.log
rem 0 is a clean stop, as after companion stop. 2 is a fault that a restart cannot mend, such as a bad config.
if %errorlevel% equ 0 exit /b 0
if %errorlevel% equ 2 exit /b 2
rem Waits five seconds. The timeout command fails in a scheduled task, which has no console.
ping -n 6 127.0.0.1 >nul
goto run

:broken
echo The companion cannot start from .venv. Delete that folder, and install again as docs\servers.md says.>>companion.log
exit /b 2
