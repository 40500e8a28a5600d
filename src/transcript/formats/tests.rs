//! The traps of single formats.

use std::io::Write;

use serde_json::{Value, json};

use crate::fixture::Fixture;
use crate::transcript::samples::{Step, WRITERS, claude, lines};
use crate::transcript::tests::read;
use crate::transcript::{Ending, Kind, Reader, Transcript, combine, open, sniff};

fn of(text: &str) -> Transcript {
    read(&Fixture::new(&[("log", text)]).path("log"))
}

fn totals(transcript: &Transcript) -> (u64, Option<u64>, Option<u64>) {
    let summary = transcript.summary();
    (summary.tool_calls, summary.input_tokens, summary.output_tokens)
}

/// Each event's kind, after a `>` for each level of nesting.
fn outline(transcript: &Transcript) -> String {
    transcript.entries().map(|entry| ">".repeat(entry.depth.into()) + entry.kind.name()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_claude_subagent_nests_under_its_call_from_its_own_file() {
    let main = claude(&[Step::new("Task", json!({"prompt": "Go."}))]);
    let child =
        claude(&[Step::shell("ls")]).replace("\"sessionId\"", "\"isSidechain\":true,\"agentId\":\"a1\",\"sessionId\"");
    for place in ["s/subagents/agent-a1.jsonl", "agent-a1.jsonl"] {
        let folder = Fixture::new(&[("s.jsonl", &main), (place, &child)]);
        let logs = combine([place, "s.jsonl"].iter().flat_map(|name| sniff(&folder.path(name)).unwrap()).collect());
        let [log] = &logs[..] else { panic!("{logs:?}") };
        let transcript = open(log);
        assert_eq!(
            outline(&transcript),
            "user reasoning tool_call >user >reasoning >tool_call >tool_result >assistant tool_result assistant"
        );
        assert_eq!((transcript.entry(2).unwrap().link(), transcript.entry(5).unwrap().parent()), (Some(8), Some(2)));
        assert_eq!((totals(&transcript), transcript.event(5).title.as_str()), ((2, Some(200), Some(20)), "ls"));
    }
}

#[test]
fn two_logs_of_one_conversation_count_once_by_the_fuller() {
    let folder =
        Fixture::new(&[("a", &claude(&[Step::shell("ls")])), ("b", &claude(&[Step::shell("ls"), Step::shell("pwd")]))]);
    let logs = combine(["a", "b"].iter().flat_map(|name| sniff(&folder.path(name)).unwrap()).collect());
    assert_eq!(logs.iter().map(|log| &log.path).collect::<Vec<_>>(), [&folder.path("b")]);
}

#[test]
fn a_codex_fork_leaves_out_what_it_inherited() {
    let line = |second, kind, payload| json!({"timestamp": format!("2030-01-01T00:00:0{second}Z"), "type": kind, "payload": payload});
    let count = |total, last| json!({"type": "token_count", "info": {"total_token_usage": {"input_tokens": total}, "last_token_usage": {"input_tokens": last}}});
    let call = json!({"type": "function_call", "name": "shell", "arguments": "{}"});
    let head = line(0, "session_meta", json!({"id": "b", "forked_from_id": "a"}));
    let copied = [
        line(0, "session_meta", json!({"id": "a"})),
        line(0, "response_item", call.clone()),
        line(0, "event_msg", count(500, 500)),
    ];
    let own = [line(4, "response_item", call), line(5, "event_msg", count(570, 70))];
    for inherited in [&copied[..], &[]] {
        assert_eq!(totals(&of(&lines([std::slice::from_ref(&head), inherited, &own].concat()))), (1, Some(70), None));
    }
}

#[test]
fn a_resumed_copilot_session_adds_its_totals_unless_they_carry_over() {
    let end = |input, extra: &str| json!({"type": "session.shutdown", "data": {extra: {}, "modelMetrics": {"m": {"usage": {"inputTokens": input}}}}});
    assert_eq!(totals(&of(&lines([end(10, "x"), end(30, "x")]))).1, Some(40));
    assert_eq!(totals(&of(&lines([end(10, "accountingSnapshot"), end(30, "accountingSnapshot")]))).1, Some(30));
}

#[test]
fn fenced_commands_are_calls_and_the_next_message_their_result() {
    let say = |role, content| json!({"role": role, "content": content});
    let transcript = of(&json!([
        say("user", "Go."),
        say("assistant", "Two.\n```bash\nls\n```\n```bash\npwd\n```"),
        say("user", "Give exactly one action."),
        say("assistant", "One.\n```bash\nfalse\n```"),
        say("user", "<returncode>1</returncode>\n<output>\noops\n</output>"),
    ])
    .to_string());
    assert_eq!(outline(&transcript), "user assistant user assistant tool_call tool_result");
    assert_eq!((transcript.event(5).exit, transcript.event(5).text.as_str()), (Some(1), "oops\n"));
}

#[test]
fn an_image_is_a_placeholder_with_its_type_and_size() {
    let image =
        json!({"type": "image_url", "image_url": {"url": format!("data:image/png;base64,{}", "A".repeat(4000))}});
    let event =
        of(&json!([{"role": "user", "content": [{"type": "text", "text": "Look."}, image]}]).to_string()).event(0);
    assert_eq!((event.text.as_str(), event.images[0].to_string().as_str()), ("Look.", "[image/png, 3 kB]"));
}

#[test]
fn an_inspect_log_that_was_killed_gives_its_finished_samples() {
    let sample = |id| json!({"id": id, "epoch": 1, "attachments": {"h": "Long."}, "scores": {"judge": {"value": "C"}}, "messages": [{"role": "user", "content": "attachment://h"}]});
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let entries: [(&str, Value); 3] = [
        ("_journal/start.json", json!({"eval": {"task": "t", "model": "m"}})),
        ("samples/1_epoch_1.json", sample(1)),
        ("samples/2_epoch_1.json", sample(2)),
    ];
    for ((name, value), method) in entries.iter().zip([
        zip::CompressionMethod::STORE,
        zip::CompressionMethod::DEFLATE,
        zip::CompressionMethod::ZSTD,
    ]) {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(value.to_string().as_bytes()).unwrap();
    }
    let bytes = zip.finish().unwrap().into_inner();
    let folder = Fixture::new(&[]);
    for length in [bytes.len(), memchr::memmem::find(&bytes, b"PK\x01\x02").unwrap()] {
        std::fs::write(folder.path("log"), &bytes[..length]).unwrap();
        let runs: Vec<_> = sniff(&folder.path("log")).unwrap().iter().map(open).collect();
        let told = |run: &Transcript| {
            format!("{} {} {}", run.summary().labels["sample"], run.event(0).text, run.summary().scores["judge"])
        };
        assert_eq!(runs.iter().map(told).collect::<Vec<_>>(), ["1 Long. 1", "2 Long. 1"]);
    }
}

#[test]
fn an_openhands_folder_is_one_transcript_that_grows() {
    let writer = WRITERS.iter().find(|writer| writer.format == "openhands-sdk").unwrap();
    let log = (writer.write)(&[Step::shell("ls")]);
    let events: Vec<&str> = log.lines().skip(1).collect();
    let folder =
        Fixture::new(&[("c/events/event-00000-a.json", events[0]), ("c/events/event-00001-b.json", &events[1][..20])]);
    let mut reader = Reader::new(&sniff(&folder.path("c")).unwrap()[0]);
    reader.refresh();
    assert_eq!(
        (reader.snapshot().len(), reader.summary().input_tokens, reader.summary().warnings),
        (1, None, Vec::new())
    );
    folder.write("c/events/event-00001-b.json", events[1]);
    let usage = json!({"a": {"accumulated_token_usage": {"prompt_tokens": 7}}, "b": {"accumulated_token_usage": {"prompt_tokens": 2}}});
    folder.write(
        "c/base_state.json",
        &json!({"execution_status": "stuck", "stats": {"usage_to_metrics": usage}}).to_string(),
    );
    reader.refresh();
    assert_eq!(reader.snapshot().event(1).kind, Kind::ToolResult);
    assert_eq!(
        (reader.summary().input_tokens, reader.summary().ending),
        (Some(9), Some(Ending::Failed("stuck".to_owned())))
    );
}

#[test]
fn an_atif_run_counts_its_further_files_once() {
    let step = |extra: Value| json!({"source": "agent", "message": "m", "metrics": {"prompt_tokens": 10}, "tool_calls": [{"tool_call_id": "c", "function_name": "f"}], "observation": {"results": [extra]}});
    let file = |steps: Value, next: Option<&str>, total: u64| {
        json!({"schema_version": "ATIF-v1.5", "steps": steps, "continued_trajectory_ref": next, "final_metrics": {"total_prompt_tokens": total}}).to_string()
    };
    let mut copied = step(json!({}));
    copied["is_copied_context"] = json!(true);
    let folder = Fixture::new(&[
        (
            "t.json",
            &file(
                json!([step(json!({"subagent_trajectory_ref": [{"trajectory_path": "sub.json"}]}))]),
                Some("next.json"),
                20,
            ),
        ),
        ("sub.json", &file(json!([step(json!({}))]), None, 10)),
        ("next.json", &file(json!([copied, step(json!({}))]), None, 30)),
    ]);
    let logs = combine(
        ["next.json", "sub.json", "t.json"].iter().flat_map(|name| sniff(&folder.path(name)).unwrap()).collect(),
    );
    assert_eq!((logs.len(), totals(&open(&logs[0]))), (1, (3, Some(30), None)));
    assert!(outline(&open(&logs[0])).starts_with("assistant tool_call >assistant >tool_call >tool_result tool_result"));
}

fn failure(why: &str) -> Option<Ending> {
    Some(Ending::Failed(why.to_owned()))
}

#[test]
fn claude_totals_survive_a_cleared_conversation_and_a_crash() {
    let result = |input, cost| json!({"type": "result", "subtype": "success", "session_id": "s", "num_turns": 1, "total_cost_usd": cost, "modelUsage": {"m": {"inputTokens": input}}});
    let crash = json!({"type": "result", "subtype": "error_during_execution", "errors": ["Out of memory"], "total_cost_usd": 0, "modelUsage": {}});
    let transcript = of(&lines([result(10, 0.5), json!({"type": "conversation_reset"}), result(4, 0.25), crash]));
    let summary = transcript.summary();
    assert_eq!(
        (summary.input_tokens, summary.cost, &summary.ending),
        (Some(14), Some(0.75), &failure("Out of memory"))
    );
}

#[test]
fn a_claude_stream_shows_failed_requests_and_no_ticks() {
    let transcript = of(&lines([
        json!({"type": "user", "isSynthetic": true, "message": {"content": "Go on."}}),
        json!({"type": "tool_progress", "elapsed_time_seconds": 3}),
        json!({"type": "system", "subtype": "thinking_tokens"}),
        json!({"type": "system", "subtype": "api_retry", "error": "overloaded"}),
        json!({"type": "assistant", "error": "overloaded", "message": {"model": "<synthetic>", "content": "Busy."}}),
    ]));
    assert_eq!(
        (outline(&transcript).as_str(), &transcript.summary().ending),
        ("system error error", &failure("Busy."))
    );
}

#[test]
fn an_aborted_copilot_run_has_not_finished() {
    let line = |kind, data| json!({"type": kind, "data": data});
    let transcript = of(&lines([
        line("session.model_change", json!({"newModel": "m-2"})),
        line("tool.execution_start", json!({"toolCallId": "c", "toolName": "bash"})),
        line(
            "tool.execution_complete",
            json!({"toolCallId": "c", "success": true, "result": {"content": "", "contents": [{"type": "shell_exit", "exitCode": 2}]}}),
        ),
        line("session.compaction_complete", json!({"success": false, "error": "Too long."})),
        line("abort", json!({"reason": "user_abort"})),
        line("session.shutdown", json!({"shutdownType": "routine"})),
    ]));
    assert_eq!(outline(&transcript), "other tool_call tool_result error error");
    let summary = transcript.summary();
    assert_eq!(
        (transcript.event(2).exit, summary.model.as_deref(), &summary.ending),
        (Some(2), Some("m-2"), &failure("user_abort"))
    );
}

#[test]
fn what_codex_writes_in_the_users_role_is_not_a_prompt() {
    let line = |kind, payload| json!({"type": kind, "payload": payload});
    let user = |text| line("response_item", json!({"role": "user", "content": [{"type": "input_text", "text": text}]}));
    let transcript = of(&lines([
        user("<environment_context>sh</environment_context>"),
        user("Go."),
        line("inter_agent_communication", json!({"content": "Also this."})),
        line("response_item", json!({"type": "compaction", "encrypted_content": "x"})),
        line("event_msg", json!({"type": "turn_aborted", "reason": "interrupted"})),
        user("<turn_aborted>Stopped.</turn_aborted>"),
    ]));
    assert_eq!(outline(&transcript), "system user user compaction error system");
    assert_eq!(transcript.summary().ending, failure("interrupted"));
}

#[test]
fn an_openhands_subagent_nests_under_its_call_and_counts_once() {
    let used = |tokens| json!({"accumulated_token_usage": {"prompt_tokens": tokens}});
    let state = |uses| json!({"stats": {"usage_to_metrics": uses}}).to_string();
    let call = json!({"kind": "ActionEvent", "id": "a", "source": "agent", "tool_name": "task", "tool_call_id": "c", "action": {"prompt": "Look."}, "tool_call": {"arguments": "{}"}});
    let prompt = json!({"kind": "MessageEvent", "id": "b", "source": "user", "llm_message": {"content": "Look."}});
    let result = json!({"kind": "ObservationEvent", "source": "environment", "tool_call_id": "c", "observation": {"content": "Seen."}});
    let folder = Fixture::new(&[
        ("c/events/event-00000-a.json", &call.to_string()),
        ("c/events/event-00001-c.json", &result.to_string()),
        ("c/base_state.json", &state(json!({"agent": used(10), "task:1": used(5)}))),
        ("c/subagents/d/events/event-00000-b.json", &prompt.to_string()),
        ("c/subagents/d/base_state.json", &state(json!({"agent": used(5)}))),
    ]);
    for place in ["c", "c/events"] {
        let transcript = open(&combine(sniff(&folder.path(place)).unwrap())[0]);
        assert_eq!((outline(&transcript).as_str(), totals(&transcript).1), ("tool_call >user tool_result", Some(15)));
    }
}

#[test]
fn the_openhands_sdk_gives_reasoning_and_the_calls_of_other_agents() {
    let acp = |status| json!({"kind": "ACPToolCallEvent", "source": "agent", "tool_call_id": "d", "tool_kind": "execute", "status": status, "raw_input": {"command": "ls"}, "raw_output": "a"});
    let used =
        json!({"accumulated_cost": 0.0, "accumulated_token_usage": {"prompt_tokens": 2, "cache_read_tokens": 50}});
    let transcript = of(&lines([
        json!({"kind": "SystemPromptEvent", "source": "agent", "system_prompt": {"text": "A."}, "dynamic_context": {"text": "B."}}),
        json!({"kind": "ActionEvent", "source": "agent", "tool_call_id": "c", "tool_name": "terminal", "responses_reasoning_item": {"summary": ["Hm."]}}),
        json!({"kind": "ObservationEvent", "source": "environment", "tool_call_id": "c", "observation": {"exit_code": -1}}),
        acp("in_progress"),
        acp("completed"),
        json!({"kind": "ConversationStateUpdateEvent", "source": "environment", "key": "stats", "value": {"usage_to_metrics": {"a": used}}}),
    ]));
    assert_eq!(outline(&transcript), "system reasoning tool_call tool_result tool_call tool_result");
    assert_eq!([0, 4].map(|at| transcript.event(at).text), ["A.\n\nB.", "command: ls"]);
    assert_eq!(
        (transcript.event(3).failed, totals(&transcript), transcript.summary().cost),
        (false, (2, Some(52), None), None)
    );
}

#[test]
fn an_openhands_response_gives_its_reasoning_once() {
    let response = json!({"id": "r", "choices": [{"message": {"reasoning_content": "Hm."}}]});
    let run = |id| json!({"id": id, "source": "agent", "action": "run", "args": {"command": "ls"}, "tool_call_metadata": {"model_response": response}});
    let overflow = json!({"id": 3, "source": "agent", "action": "condensation_request", "args": {}});
    let summary = json!({"id": 4, "source": "agent", "observation": "condense", "content": "So far."});
    assert_eq!(
        outline(&of(&json!([run(1), run(2), overflow, summary]).to_string())),
        "reasoning tool_call tool_call other compaction"
    );
}

#[test]
fn a_swe_agent_run_that_retries_counts_every_attempt() {
    let attempt = |sent| json!({"trajectory": [{"action": "ls", "observation": "a"}], "history": [], "info": {"exit_status": "submitted", "model_stats": {"tokens_sent": sent}}});
    let attempts = json!([attempt(10), attempt(20)]);
    let running = of(&json!({"attempts": attempts}).to_string());
    assert_eq!((totals(&running), &running.summary().ending), ((2, Some(30), None), &None));
    let mut chosen = attempt(35);
    chosen["attempts"] = attempts;
    let done = of(&chosen.to_string());
    assert_eq!((totals(&done), &done.summary().ending), ((2, Some(35), None), &Some(Ending::Finished)));
}

#[test]
fn a_claude_log_has_ended_only_when_a_reply_ends_the_turn() {
    let ending = |stop_reason| {
        let message =
            json!({"role": "assistant", "content": [{"type": "text", "text": "So."}], "stop_reason": stop_reason});
        of(&lines([json!({"type": "assistant", "sessionId": "s", "message": message})])).summary().ending.clone()
    };
    assert_eq!([Some("end_turn"), Some("tool_use"), None].map(ending), [Some(Ending::Finished), None, None]);
}

#[test]
fn a_copilot_subagent_is_known_by_its_parent_call_or_by_its_own_id() {
    let transcript = of(&lines([
        json!({"type": "tool.execution_start", "data": {"toolCallId": "c", "toolName": "task", "arguments": {}}}),
        json!({"type": "assistant.message", "data": {"parentToolCallId": "c", "content": "By call."}}),
        json!({"type": "assistant.message", "agentId": "a", "data": {"content": "By id."}}),
    ]));
    assert_eq!(outline(&transcript), "tool_call >assistant >assistant");
    assert_eq!(transcript.summary().last_message, None);
}

#[test]
fn an_openhands_evaluation_needs_a_history_and_either_results_or_metadata() {
    let parts = |document: Value| -> Vec<_> {
        let logs = sniff(&Fixture::new(&[("log", &document.to_string())]).path("log")).unwrap();
        logs.into_iter().map(|log| log.part).collect()
    };
    for key in ["test_result", "metadata"] {
        assert_eq!(parts(json!({"instance_id": "i-1", "history": [], key: {}})), [Some("i-1".to_owned())]);
        // A task of a data set, or a prediction, has an instance too.
        assert_eq!(parts(json!({"instance_id": "i-1", key: {}})), []);
    }
}

#[test]
fn a_log_is_recognised_by_the_start_of_a_very_long_first_record() {
    let prompt = json!({"type": "user.message", "data": {"content": "x".repeat(2 << 20)}});
    assert_eq!(outline(&of(&lines([prompt]))), "user");
}
