use gridwright_puzzles::text;

use super::{Context, Editor, Shared};
use crate::window::chrome::Chrome;
use crate::window::job::Job;

#[test]
fn a_job_that_panics_ends_with_a_message() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let (chrome, _) = Chrome::boot(folder.path().into(), Some(Default::default()));
    let shared = &mut Shared::default();
    let cx = &mut Context::new(&chrome, shared, true);
    let mut editor = Editor::empty(cx);
    editor.jobs.running =
        Some(Job::start(text!("generating"), &chrome.waker, |_| panic!("out of tiles")));
    while editor.jobs.running.is_some() {
        std::thread::yield_now();
        editor.poll(true, cx);
    }
    let message = cx.effects.dialog.as_ref().map(|dialog| dialog.title.in_full());
    assert!(message.is_some_and(|message| message.contains("out of tiles")));
    Ok(())
}
