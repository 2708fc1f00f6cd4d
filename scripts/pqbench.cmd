@echo off
rem Runs pqbench from a checkout, building it first if the jar is missing or stale.
setlocal
set "PQBENCH_ROOT=%~dp0.."
set "JAR=%PQBENCH_ROOT%\target\pqbench.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "$r = $env:PQBENCH_ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $files = @(Get-Item -LiteralPath ($r + '\pom.xml')) + @(Get-ChildItem -LiteralPath ($r + '\src\main') -Recurse); if ($files | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }"
if not errorlevel 1 goto run

:build
echo Building pqbench... 1>&2
pushd "%PQBENCH_ROOT%"
call mvn -q -B -Dmaven.test.skip=true -Dzip.skip -Dmaven.jar.forceCreation=true package 1>&2
set "BUILT=%ERRORLEVEL%"
popd
if not "%BUILT%"=="0" exit /b 2

:run
"%JAVA%" -jar "%JAR%" %*
exit /b %ERRORLEVEL%
