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

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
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
