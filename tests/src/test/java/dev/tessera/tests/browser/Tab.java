package dev.tessera.tests.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Wildwood's page in one tab, worked through the controls that a player has. */
final class Tab {
    private static final double MEADOW_WIDTH_METRES = 96;

    final Page page;
    final List<String> errors = new ArrayList<>();
    final List<String> sockets = new ArrayList<>();

    Tab(BrowserContext profile, URI url) {
        page = profile.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        page.onWebSocket(socket -> sockets.add(socket.url()));
        page.navigate(url.toString());
    }

    static Tab enterAsGuest(BrowserContext profile, URI url, String name) {
        Tab tab = new Tab(profile, url);
        tab.button("Play as a guest").click();
        tab.createCharacter(name);
        tab.play(name);
        return tab;
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator tab(String name) {
        return page.getByRole(
                AriaRole.TAB, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Clicks these buttons one after another, each as soon as it is there. */
    void click(String... buttons) {
        for (String name : buttons) {
            button(name).click();
        }
    }

    /** Picks from the menu of a player who is named in that part of the page. */
    void choose(String id, String player, String choice) {
        part(id).locator("button.name", new Locator.LocatorOptions().setHasText(player))
                .last()
                .click();
        part("menu")
                .getByText(choice, new Locator.GetByTextOptions().setExact(true))
                .click();
    }

    void say(String channel, String text) {
        field("Channel").selectOption(channel);
        field("Message").fill(text);
        field("Message").press("Enter");
    }

    Locator part(String id) {
        return page.locator("#" + id);
    }

    void submitCredentials(String username, String password, String button) {
        field("Username").fill(username);
        field("Password").fill(password);
        button(button).click();
    }

    void createCharacter(String name) {
        field("New character's name").fill(name);
        button("Create").click();
        assertThat(button("Play as " + name)).isVisible();
    }

    /** The id of the account's first character. */
    String characterId() {
        return (String) page.evaluate("""
                async () => {
                  const { Accounts, browserVault } = await import("@tessera/client");
                  return (await new Accounts(location.origin, { vault: browserVault("wildwood") }).characters())[0].id;
                }""");
    }

    void play(String name) {
        button("Play as " + name).click();
        assertThat(part("hero-name")).isVisible();
        assertThat(part("hero-name")).hasText(name);
    }

    /** Clicks a place on the meadow's minimap, and waits until the character stands there. */
    void walkTo(int x, int y) {
        BoundingBox map = part("minimap").boundingBox();
        double pixelsPerMetre = map.width / MEADOW_WIDTH_METRES;
        page.mouse().click(map.x + x * pixelsPerMetre, map.y + y * pixelsPerMetre);
        assertThat(part("position")).hasText(x + ", " + y);
    }

    /** Presses the keys in turn, over and over, until the part no longer shows the text. */
    void pressWhile(String id, String text, String... keys) {
        page.waitForCondition(() -> {
            for (String key : keys) {
                page.keyboard().press(key, new Keyboard.PressOptions().setDelay(150));
            }
            return !part(id).textContent().equals(text);
        });
    }
}
