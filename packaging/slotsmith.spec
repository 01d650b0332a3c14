# One folder for Linux, Windows and macOS. build.py runs this; contents.py lists what goes in.
import sys
from importlib.metadata import version
from pathlib import Path

sys.path.insert(0, SPECPATH)
import contents

# First, as it turns the libraries' telemetry off for the processes that the analysis starts.
encoder = list(contents.encoder_files())

record = Path(workpath, "imports.json")
asked = contents.imports(record)
analysis = Analysis(
    ["launch.py"],
    hiddenimports=asked,
    excludes=[*contents.OWN, "tkinter", "PIL", "pip", "PyInstaller", "__main__"],
)
contents.remember(record, asked, analysis.pure)
modules = PYZ(analysis.pure)

icon = None
if sys.platform != "linux":
    icon = contents.icon(Path(workpath, "slotsmith.icns" if sys.platform == "darwin" else "slotsmith.ico"))


def program(name, *, console):
    # UTF-8 mode, so that Chinese paths work whatever the locale or code page is.
    options = [("X utf8", None, "OPTION")]
    return EXE(
        modules, analysis.scripts, options, exclude_binaries=True, name=name, console=console, icon=icon, upx=False
    )


programs = [program("slotsmith", console=True)]
if sys.platform != "linux":
    # There a program has either a console or none. A Mac starts the first one listed.
    programs.insert(0, program("slotsmith-window", console=False))

folder = COLLECT(
    *programs,
    contents.used([*analysis.binaries, *analysis.datas]),
    [*contents.own_files(), *encoder, *contents.library_files(), *contents.licence_files()],
    name="slotsmith",
    upx=False,
)

if sys.platform == "darwin":
    project_type = "app.slotsmith.project"
    BUNDLE(
        folder,
        name="Slotsmith.app",
        icon=icon,
        bundle_identifier="app.slotsmith",
        version=version("slotsmith"),
        info_plist={
            "CFBundleExecutable": "slotsmith-window",
            "CFBundleLocalizations": ["en", "ja", "zh_CN"],
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Slotsmith project",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [project_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": project_type,
                    "UTTypeDescription": "Slotsmith project",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["slotsmith"]},
                }
            ],
        },
    )
