"""Speaking to the page while all is well."""

from playwright.sync_api import expect

from phone import HOME_NETWORK_NAME


def test_an_expense_moves_the_limit_the_debt_and_the_recent_entries(books, phone):
    books.say("set groceries limit to 400 a month")
    phone.box.press_sequentially("groceries 42 split with Anna")
    phone.button("Send").tap()

    expect(phone.replies).to_contain_text(["Groceries €42.00"])
    expect(phone.overview).to_contain_text("€379.00 left")
    expect(phone.overview).to_contain_text("Anna owes you €21.00")
    expect(phone.box).to_be_focused()
    expect(phone.box).to_be_empty()
    phone.button("Recent").tap()
    expect(phone.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["€42.00"])


def test_a_question_outlasts_a_reload_and_takes_a_typed_answer(books, phone):
    expect(phone.say("got coffee")).to_have_text("How much did you spend?")
    phone.page.reload()
    expect(phone.button("Cancel")).to_be_visible()
    expect(phone.say("3.50")).to_contain_text("Coffee €3.50")

    expect(phone.replies).to_have_count(2)
    expect(phone.button("Cancel")).to_be_hidden()
    assert books.entries("description", "amount") == [("coffee", "3.50")]


def test_a_dictated_price_is_asked_about_and_answered_by_button(books, phone):
    phone.box.focus()
    phone.page.keyboard.insert_text("Coffee 350")
    phone.button("Send").tap()
    phone.page.get_by_role("group", name="Answers").get_by_role("button", name="3.50").tap()

    expect(phone.replies.nth(1)).to_contain_text("€3.50")
    expect(phone.box).to_be_focused()
    assert books.entries("amount") == [("3.50",)]


def test_a_typed_price_is_not_taken_for_dictation(phone):
    phone.box.press_sequentially("coffee 350")
    with phone.page.expect_request("**/say") as sent:
        phone.box.press("Enter")
    assert sent.value.post_data_json["heard"] is False


def test_a_question_that_the_same_key_was_asked_elsewhere_is_shown(books, new_phone):
    link = books.link()
    new_phone().open(link).say("got coffee")
    phone = new_phone().open(link)
    expect(phone.replies).to_have_text(["How much did you spend?"])
    phone.say("3.50")
    assert books.entries("amount") == [("3.50",)]


def test_a_button_never_answers_another_question_than_its_own(books, new_phone):
    link = books.link()
    books.say("coffee 3.50", "taxi 12")
    phone = new_phone().open(link)
    phone.say("delete all entries")
    elsewhere = new_phone().open(link)
    phone.device.set_offline(True)
    phone.button("Yes").tap()
    elsewhere.say("no")
    elsewhere.say("got bread")
    phone.device.set_offline(False)

    expect(phone.replies.last).to_have_text("How much did you spend?")
    expect(phone.log).to_contain_text("That question is no longer open.")
    expect(phone.waiting).to_have_count(0)
    assert len(books.entries("id")) == 2


def test_cancel_closes_the_question(books, phone):
    phone.say("got coffee")
    phone.button("Cancel").tap()
    expect(phone.replies.nth(1)).to_have_text("Cancelled.")
    expect(phone.button("Cancel")).to_be_hidden()
    assert books.entries("id") == []


def test_undo_takes_back_the_last_turn(books, phone):
    phone.say("coffee 3.50")
    phone.say("taxi 12")
    expect(phone.button("Undo")).to_have_count(1)
    phone.button("Undo").tap()
    expect(phone.replies).to_have_count(3)
    assert books.entries("description") == [("coffee",)]


def test_undo_leaves_what_was_done_elsewhere_since(books, phone):
    phone.say("coffee 3.50")
    expect(phone.button("Undo")).to_be_visible()
    phone.device.set_offline(True)
    phone.button("Undo").tap()
    books.say("taxi 12")
    phone.device.set_offline(False)

    expect(phone.replies.nth(1)).to_contain_text("the books have changed since")
    expect(phone.button("Undo")).to_be_hidden()
    assert books.entries("description") == [("coffee",), ("taxi",)]


def test_a_message_that_is_too_long_is_refused_and_holds_nothing_up(phone):
    expect(phone.say("coffee " * 10_000)).to_contain_class("refused")
    expect(phone.say("taxi 12")).to_contain_text("€12.00")


def test_a_waiting_line_of_the_inbox_is_offered(books, phone, tmp_path):
    inbox = tmp_path / "inbox"
    inbox.mkdir()
    books.say(f"use {inbox} as my inbox")
    (inbox / "notes.txt").write_text("2026-03-17 08:15 got coffee\n")
    books.say("what is waiting")
    phone.come_back()
    phone.button("Go through my inbox (1)").tap()

    expect(phone.replies.last).to_contain_text("How much")
    phone.say("3.50")
    assert books.entries("amount", "date") == [("3.50", "2026-03-17")]


def test_it_works_over_plain_http(books, new_phone):
    phone = new_phone().open(books.link().replace("127.0.0.1", HOME_NETWORK_NAME))
    assert phone.page.evaluate("isSecureContext") is False
    expect(phone.say("coffee 3.50")).to_contain_text("Coffee €3.50")


def test_it_works_and_warns_when_the_browser_stores_nothing(books, new_phone):
    phone = new_phone()
    phone.device.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); };")
    phone.open(books.link())
    expect(phone.say("coffee 3.50")).to_contain_text("Coffee €3.50")
    expect(phone.page.get_by_text("This browser is not saving anything")).to_be_visible()


def test_pasted_lines_stay_apart(books, phone):
    phone.box.evaluate("""box => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "bread 3\\r\\n2 beers 9\\n");
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }""")
    phone.button("Send").tap()

    expect(phone.replies).to_have_count(1)
    assert sorted(books.entries("amount")) == [("3.00",), ("9.00",)]
