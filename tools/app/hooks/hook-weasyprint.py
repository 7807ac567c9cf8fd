"""Replaces the usual hook, which copies the builder's own Fontconfig settings into the app."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("weasyprint")
