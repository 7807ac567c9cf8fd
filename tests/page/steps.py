"""What a user does on the page, for every test of it."""

import yaml
from playwright.sync_api import expect


def field(page, label):
    return page.locator("#form").get_by_label(label, exact=True)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def show(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()


def saved(page, file):
    expect(page.locator("#status")).to_contain_text("Saved")
    return yaml.safe_load(file.read_text(encoding="utf-8"))
