// The common part of OpenMP's interface. Its header comes with a compiler, and not with libclang.
#pragma once

extern "C" {
struct omp_lock_t { void *lock; };
struct omp_nest_lock_t { void *lock; };
enum omp_sched_t { omp_sched_static = 1, omp_sched_dynamic, omp_sched_guided, omp_sched_auto };

int omp_get_thread_num(), omp_get_num_threads(), omp_get_max_threads(), omp_get_num_procs();
int omp_get_thread_limit(), omp_get_dynamic(), omp_get_nested(), omp_in_parallel();
int omp_get_level(), omp_get_active_level(), omp_get_max_active_levels();
int omp_get_ancestor_thread_num(int), omp_get_team_size(int);
int omp_get_num_devices(), omp_get_default_device(), omp_get_initial_device();
int omp_get_num_teams(), omp_get_team_num(), omp_is_initial_device();
void omp_set_num_threads(int), omp_set_dynamic(int), omp_set_nested(int);
void omp_set_max_active_levels(int), omp_set_default_device(int);
void omp_set_schedule(omp_sched_t, int), omp_get_schedule(omp_sched_t *, int *);
double omp_get_wtime(), omp_get_wtick();

void omp_init_lock(omp_lock_t *), omp_destroy_lock(omp_lock_t *);
void omp_set_lock(omp_lock_t *), omp_unset_lock(omp_lock_t *);
void omp_init_nest_lock(omp_nest_lock_t *), omp_destroy_nest_lock(omp_nest_lock_t *);
void omp_set_nest_lock(omp_nest_lock_t *), omp_unset_nest_lock(omp_nest_lock_t *);
int omp_test_lock(omp_lock_t *), omp_test_nest_lock(omp_nest_lock_t *);
}
