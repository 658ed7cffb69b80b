import os
import shutil


def find_chromium():
    """The browser named by CHROMIUM, or one on the PATH."""
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
