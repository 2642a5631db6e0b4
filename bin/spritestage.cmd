@echo off
rem Runs SpriteStage from any folder, building it first when it is missing or stale.
setlocal
for %%I in ("%~dp0..") do set "SPRITESTAGE_ROOT=%%~fI"
set "JAR=%SPRITESTAGE_ROOT%\target\spritestage.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:SPRITESTAGE_ROOT; $built = (Get-Item target\spritestage.jar).LastWriteTime; if (@(Get-Item pom.xml) + @(Get-ChildItem src\main, fxml, styles, sample-sheets -Recurse) | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo Building SpriteStage... 1>&2
pushd "%SPRITESTAGE_ROOT%"
if exist "%JAR%" del "%JAR%"
call mvnw.cmd --batch-mode --quiet -Dmaven.test.skip=true package 1>&2
popd
if not exist "%JAR%" (
  echo error: the build failed. It needs a JDK, version 17 or newer, and Maven Central the first time. 1>&2
  exit /b 1
)

:run
"%JAVA%" "@%SPRITESTAGE_ROOT%\installer\java-options" %SPRITESTAGE_JAVA_OPTS% -jar "%JAR%" %*
exit /b %errorlevel%
