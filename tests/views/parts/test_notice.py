from kit.views.parts.notice import Notice


def test_a_sentence_and_its_details_stay_text():
    notice = Notice()
    notice.alert("<b>one", "<i>two")
    assert 'role="alert">&lt;b&gt;one' in notice.html and "<pre>&lt;i&gt;two</pre>" in notice.html
    notice.inform("<b>three")
    assert 'role="status">&lt;b&gt;three' in notice.html and "<details>" not in notice.html
