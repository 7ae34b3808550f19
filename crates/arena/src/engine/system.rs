//! What each operating system needs to keep an engine on its CPUs, and from outliving us.

pub(super) use platform::ProcessGroup;

/// The CPUs that this process may use. It is empty where engines cannot be bound to any.
pub fn available_cpus() -> Vec<usize> {
    #[cfg(target_os = "linux")]
    if let Ok(set) = nix::sched::sched_getaffinity(nix::unistd::Pid::from_raw(0)) {
        return (0..nix::sched::CpuSet::count())
            .filter(|&cpu| set.is_set(cpu) == Ok(true))
            .collect();
    }
    let count = std::thread::available_parallelism().map_or(0, usize::from);
    (0..if cfg!(windows) { count.min(usize::BITS as usize) } else { 0 }).collect()
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// A shell that kills its process group when its input closes. So the engine and its children
    /// die when this is dropped, or even if we are killed with -9, and Ctrl-C reaches only us.
    pub struct ProcessGroup(Child);

    impl ProcessGroup {
        /// Starts the engine on these CPUs, or on any if there are none.
        pub fn spawn(engine: &mut Command, cpus: &[usize]) -> io::Result<(Child, Self)> {
            bind_thread(cpus)?;
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read line; kill -9 0"]).process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let group = Self(shell.spawn()?);
            Ok((engine.process_group(group.0.id() as i32).spawn()?, group))
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            // Waiting closes the shell's input.
            self.0.wait().ok();
        }
    }

    /// An engine inherits the CPUs of the thread that starts it, before it has threads of its own.
    #[cfg(target_os = "linux")]
    fn bind_thread(cpus: &[usize]) -> io::Result<()> {
        if !cpus.is_empty() {
            let mut set = nix::sched::CpuSet::new();
            cpus.iter().try_for_each(|&cpu| set.set(cpu))?;
            nix::sched::sched_setaffinity(nix::unistd::Pid::from_raw(0), &set)?;
        }
        Ok(())
    }

    #[cfg(not(target_os = "linux"))]
    fn bind_thread(_cpus: &[usize]) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// So that Ctrl-C reaches only us.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// A job object. Windows kills its processes when its handle closes, however we end.
    pub struct ProcessGroup {
        _job: Job,
    }

    impl ProcessGroup {
        /// Starts the engine on these CPUs, or on any if there are none.
        pub fn spawn(engine: &mut Command, cpus: &[usize]) -> io::Result<(Child, Self)> {
            let mut limits = ExtendedLimitInfo::new();
            limits.limit_kill_on_job_close();
            if !cpus.is_empty() {
                limits.limit_affinity(cpus.iter().fold(0, |mask, &cpu| mask | 1_usize << cpu));
            }
            let job = Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
            let mut child = engine.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
            if let Err(cause) = job.assign_process(child.as_raw_handle() as isize)
                && child.try_wait()?.is_none()
            {
                child.kill()?;
                return Err(io::Error::other(cause));
            }
            Ok((child, Self { _job: job }))
        }
    }
}
