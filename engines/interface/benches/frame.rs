//! The slowest calls of a transcript: `cargo bench -p gridwright-engine --bench frame -- TRANSCRIPT`.
//! Each call counts with the fastest of three replays, which leaves out what the machine did meanwhile.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use gridwright_engine::Host;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().skip(1).find(|argument| argument != "--bench");
    let transcript = std::fs::read_to_string(path.ok_or("name a transcript")?)?;
    let requests = Vec::from_iter(transcript.split_terminator('\u{1e}').step_by(2));
    let mut times = vec![Duration::MAX; requests.len()];
    for _ in 0..3 {
        let mut host = Host::default();
        for (request, time) in requests.iter().zip(&mut times) {
            let start = Instant::now();
            host.call(request.as_bytes());
            *time = start.elapsed().min(*time);
        }
    }
    let mut by_name = BTreeMap::<String, Vec<Duration>>::new();
    for (request, time) in requests.iter().zip(times) {
        let words = Vec::from_iter(request.split(' ').take(3));
        let name =
            if words[0] == "apply" { format!("apply {}", words[2]) } else { words[0].into() };
        by_name.entry(name).or_default().push(time);
    }
    for (name, mut times) in by_name {
        times.sort_unstable();
        let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        println!("{name:18} {count:7} calls, median {median:9.1?}, worst {worst:9.1?}");
    }
    Ok(())
}
