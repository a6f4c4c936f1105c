//! What has become of a run, in words.

use crate::life::board::Point;
use crate::life::ending::Finding;

pub struct Verdict {
    pub words: String,
    /// More to say, which may be left out where room is short.
    pub remark: Option<&'static str>,
}

pub fn verdicts(findings: &[Finding]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    for &finding in findings {
        let mut verdict = Verdict { words: describe(finding), remark: None };
        if let Finding::TouchedEdge { .. } = finding {
            verdict.remark = Some("so an endless board may differ");
        } else if !verdicts.is_empty() {
            // What follows a touch of the edge, or a ship's flight, is not the pattern's own.
            verdict.words = format!("on this board, {}", verdict.words);
        }
        verdicts.push(verdict);
    }
    verdicts
}

/// Each verdict with its remark.
pub fn whole_verdicts(findings: &[Finding]) -> Vec<String> {
    let mut sentences = Vec::new();
    for verdict in verdicts(findings) {
        sentences.push(match verdict.remark {
            Some(remark) => format!("{}, {remark}", verdict.words),
            None => verdict.words,
        });
    }
    sentences
}

fn describe(finding: Finding) -> String {
    match finding {
        Finding::Ship { shift, period, since: None } => {
            format!("moves {} every {period}", describe_shift(shift))
        }
        Finding::Ship { shift, period, since: Some(since) } => {
            format!("moves {} every {period} since {since}", describe_shift(shift))
        }
        Finding::TouchedEdge { at } => format!("touched the edge at {at}"),
        Finding::Cycle { period: 1, since } => format!("still since {since}"),
        Finding::Cycle { period, since } => format!("period {period} since {since}"),
        Finding::DiedOut { at } => format!("died out at {at}"),
    }
}

/// Such as "1 right and 1 down".
fn describe_shift(shift: Point) -> String {
    let mut ways = Vec::new();
    if shift.x != 0 {
        let way = if shift.x > 0 { "right" } else { "left" };
        ways.push(format!("{} {way}", shift.x.abs()));
    }
    if shift.y != 0 {
        let way = if shift.y > 0 { "down" } else { "up" };
        ways.push(format!("{} {way}", shift.y.abs()));
    }
    ways.join(" and ")
}
