/*
 * Sessions on the pretended encoder, as programs of several releases of the SDK open them. Each struct has the size
 * that it has in that release, so the sanitizers see any access past it.
 *
 * With "sync" or "async", it encodes the same pictures in that mode. With "events", it tries the rules for those.
 */

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>
#endif

#include "nvEncodeAPI.h"
#include "test.h"

#define PICTURES 8
#define CALL(function, ...) ((__typeof__(function) *)table[SLOT_##function])(__VA_ARGS__)

struct release
{
    uint32_t version;
    size_t initialize, reconfigure, picture, motion;
};

static const struct release releases[] = {
    {0x70000008, 1808, 1824, 3344, 1552}, {0x7100000b, 1808, 1824, 3344, 1552}, {0x7000000c, 1808, 1824, 3360, 1552},
    {0x7100000c, 1808, 1824, 3360, 1552}, {0x7200000c, 1800, 1816, 3360, 1544}, {0x7100000d, 1800, 1816, 3360, 1544},
};

static const struct release *release;
static void *table[319], *encoder, *outputs[PICTURES], *events[PICTURES + 1];
static NV_ENC_CONFIG config;
static bool is_async;

#ifdef _WIN32
#define new_event() CreateEventA(NULL, TRUE, TRUE, NULL)
#define new_other_handle() CreateMutexA(NULL, FALSE, NULL)
#define close_handle(handle) CloseHandle(handle)
#define is_set(event) (WaitForSingleObject(event, 0) == WAIT_OBJECT_0)
#define reset(event) ResetEvent(event)
#else
#define new_event() (void *)(intptr_t)eventfd(1, EFD_NONBLOCK)
#define new_other_handle() (void *)(intptr_t)open("/dev/null", O_RDONLY)
#define close_handle(handle) close((intptr_t)(handle))
#define is_set(event) poll(&(struct pollfd){(intptr_t)(event), POLLIN}, 1, 0)
#define reset(event) eventfd_read((intptr_t)(event), &(eventfd_t){0})
#endif

/* Its last bytes are marked, so that a copy which leaves them out shows. */
static void *new_params(size_t size)
{
    uint32_t *params = allocate(size);

    params[0] = release->version;
    params[size / sizeof(*params) - 1] = 0xe0d;
    return params;
}

static void describe(NV_ENC_INITIALIZE_PARAMS *params)
{
    params->version = release->version;
    params->encodeGUID = NV_ENC_CODEC_HEVC_GUID;
    params->presetGUID = (NV_ENC_GUID){0x1234, 5, 6, {7, 8, 9, 10, 11, 12, 13, 14}};
    params->encodeWidth = 640;
    params->enableEncodeAsync = is_async;
    params->encodeConfig = &config;
}

static NVENCSTATUS set_registered(void *event, bool is_registered)
{
    NV_ENC_EVENT_PARAMS params = {release->version, event};

    return is_registered ? CALL(NvEncRegisterAsyncEvent, encoder, &params)
                         : CALL(NvEncUnregisterAsyncEvent, encoder, &params);
}

static void open_session(int interval, int lookahead)
{
    NV_ENC_OPEN_ENCODE_SESSION_EX_PARAMS session = {release->version, NV_ENC_DEVICE_TYPE_CUDA};
    NV_ENC_INITIALIZE_PARAMS *params = new_params(release->initialize);

    table[0] = (void *)(uintptr_t)release->version;
    succeed(NvEncodeAPICreateInstance((void *)table));
    succeed(CALL(NvEncOpenEncodeSessionEx, &session, &encoder));
    config = (NV_ENC_CONFIG){.frameIntervalP = interval,
                             .rcParams = {.bits = lookahead ? enableLookahead : 0, .lookaheadDepth = lookahead ?: 9}};
    describe(params);
    succeed(CALL(NvEncInitializeEncoder, encoder, params));
    expect(params->enableEncodeAsync, is_async);
    free(params);
    for (int i = 0; i < PICTURES; i++)
    {
        NV_ENC_CREATE_BITSTREAM_BUFFER buffer = {release->version};

        succeed(CALL(NvEncCreateBitstreamBuffer, encoder, &buffer));
        outputs[i] = buffer.bitstreamBuffer;
    }
    for (int i = 0; is_async && i <= PICTURES; i++)
        succeed(set_registered(events[i] = new_event(), true));
}

/* It leaves the events registered, as a careless program does. */
static void close_session(void)
{
    for (int i = 0; i < PICTURES; i++)
        succeed(CALL(NvEncDestroyBitstreamBuffer, encoder, outputs[i]));
    succeed(CALL(NvEncDestroyEncoder, encoder));
    for (int i = 0; is_async && i <= PICTURES; i++)
        close_handle(events[i]);
}

/* The index behind the last picture's ends the stream. */
static NVENCSTATUS submit(int index, void *event, uint32_t width, uint32_t height)
{
    NV_ENC_PIC_PARAMS *params = new_params(release->picture);
    NVENCSTATUS status;

    params->inputWidth = width;
    params->inputHeight = height;
    params->inputTimeStamp = 100 + index;
    params->encodePicFlags = index == PICTURES ? NV_ENC_PIC_FLAG_EOS : 0;
    params->outputBitstream = index == PICTURES ? NULL : outputs[index];
    params->completionEvent = event;
    status = CALL(NvEncEncodePicture, encoder, params);
    ok(params->completionEvent == event, "the event is gone from the parameters");
    free(params);
    return status;
}

static NVENCSTATUS lock(int index, uint32_t bits)
{
    NV_ENC_LOCK_BITSTREAM params = {release->version, bits, outputs[index]};
    NVENCSTATUS status = CALL(NvEncLockBitstream, encoder, &params);

    expect(params.bits, bits);
    return status ?: CALL(NvEncUnlockBitstream, encoder, outputs[index]);
}

static NVENCSTATUS reconfigure(bool stays_in_mode)
{
    NV_ENC_RECONFIGURE_PARAMS *params = new_params(release->reconfigure);
    NVENCSTATUS status;

    describe(&params->reInitEncodeParams);
    params->reInitEncodeParams.enableEncodeAsync ^= !stays_in_mode;
    status = CALL(NvEncReconfigureEncoder, encoder, params);
    free(params);
    return status;
}

static void foretell_sequence(void)
{
    NV_ENC_INITIALIZE_PARAMS *params = new_params(release->initialize);
    uint32_t size = 0;
    NV_ENC_SEQUENCE_PARAM_PAYLOAD payload = {release->version, 16, .spsppsBuffer = (char[16]){0}, &size};

    describe(params);
    succeed(CALL(NvEncGetSequenceParamEx, encoder, params, &payload));
    expect(size, strlen("sequence"));
    free(params);
}

/* Each digit is the count of pictures that are done after one more call. */
static void encode_stream(int interval, int lookahead, const char *done)
{
    open_session(interval, lookahead);
    succeed(reconfigure(true));
    if (table[SLOT_NvEncGetSequenceParamEx]) foretell_sequence();
    for (int sent = 0; sent <= PICTURES; sent++)
    {
        bool has_advanced = done[sent] != (sent ? done[sent - 1] : '0') || sent == PICTURES;

        expect(submit(sent, events[sent], 640, 480), has_advanced ? NV_ENC_SUCCESS : NV_ENC_ERR_NEED_MORE_INPUT);
        for (int i = 0; i <= sent && i < PICTURES; i++)
        {
            bool is_done = i < done[sent] - '0';

            if (is_async) ok(is_set(events[i]) == is_done, "event %d is wrong after call %d of %s", i, sent, done);
            if (is_async || is_done) expect(lock(i, is_async ? doNotWait : 0), is_done ? 0 : NV_ENC_ERR_LOCK_BUSY);
        }
    }
    close_session();
}

static void test_bad_events(void)
{
    void *other = new_other_handle();

    expect(set_registered(NULL, true), NV_ENC_ERR_INVALID_EVENT);
    expect(set_registered(other, true), NV_ENC_ERR_INVALID_EVENT);
    expect(set_registered(other, false), NV_ENC_ERR_EVENT_NOT_REGISTERD);
    expect(CALL(NvEncRegisterAsyncEvent, encoder, NULL), NV_ENC_ERR_INVALID_PTR);
    expect(submit(0, NULL, 640, 480), NV_ENC_ERR_INVALID_EVENT);
    expect(submit(0, other, 640, 480), NV_ENC_ERR_EVENT_NOT_REGISTERD);
    close_handle(other);
}

static void test_failures(void)
{
    reset(events[0]);
    expect(submit(0, events[0], 1, 480), NV_ENC_ERR_INVALID_PARAM);
    succeed(submit(1, events[1], 640, 1));
    ok(!is_set(events[0]), "a rejected picture has completed");
    expect(lock(1, doNotWait), NV_ENC_ERR_GENERIC);

    expect(submit(2, events[2], 640, 480), NV_ENC_ERR_NEED_MORE_INPUT);
    expect(submit(3, events[3], 640, 480), NV_ENC_ERR_NEED_MORE_INPUT);
    expect(submit(0, events[0], 1, 480), NV_ENC_ERR_INVALID_PARAM);
    ok(!is_set(events[2]), "a failure has completed an earlier picture");
    succeed(set_registered(events[2], false));
    succeed(submit(PICTURES, NULL, 0, 0));
    ok(!is_set(events[2]) && is_set(events[3]), "the end of the stream has set the wrong events");

    reset(events[PICTURES]);
    succeed(submit(PICTURES, events[PICTURES], 0, 0));
    ok(is_set(events[PICTURES]), "the end of the stream has not set its own event");
}

static void test_other_work(void)
{
    NV_ENC_RESTORE_ENCODER_STATE_PARAMS restore = {release->version, .completionEvent = events[5]};
    NV_ENC_MEONLY_PARAMS *motion = new_params(release->motion);

    reset(motion->completionEvent = events[4]);
    motion->mvBuffer = outputs[4];
    succeed(CALL(NvEncRunMotionEstimationOnly, encoder, motion));
    ok(is_set(events[4]), "estimating motion has not set its event");
    free(motion);

    if (!table[SLOT_NvEncRestoreEncoderState]) return;
    reset(events[5]);
    expect(CALL(NvEncRestoreEncoderState, encoder, &restore), NV_ENC_ERR_NEED_MORE_OUTPUT);
    ok(!is_set(events[5]), "a state that is not restored has set its event");
    restore.outputBitstream = outputs[5];
    succeed(CALL(NvEncRestoreEncoderState, encoder, &restore));
    ok(is_set(events[5]), "restoring a state has not set its event");
}

static void test_capability(void)
{
    NV_ENC_CAPS_PARAM asked = {release->version, NV_ENC_CAPS_ASYNC_ENCODE_SUPPORT};
    int value = -1;

    expect(CALL(NvEncGetEncodeCaps, NULL, NV_ENC_CODEC_AV1_GUID, &asked, &value), NV_ENC_ERR_INVALID_ENCODERDEVICE);
    expect(value, -1);
    succeed(CALL(NvEncGetEncodeCaps, encoder, NV_ENC_CODEC_AV1_GUID, &asked, &value));
    expect(value, 1);
    asked.capsToQuery = NV_ENC_CAPS_WIDTH_MAX;
    succeed(CALL(NvEncGetEncodeCaps, encoder, NV_ENC_CODEC_AV1_GUID, &asked, &value));
    expect(value, 4096);
}

/* Both systems give out the lowest free handle, so this grows with each that is left open. */
static uintptr_t highest_of_next_handles(void)
{
    void *handles[4 * PICTURES];

    for (size_t i = 0; i < ARRAY_SIZE(handles); i++)
        handles[i] = new_event();
    for (size_t i = 0; i < ARRAY_SIZE(handles); i++)
        close_handle(handles[i]);
    return (uintptr_t)handles[ARRAY_SIZE(handles) - 1];
}

static void test_events(void)
{
    uintptr_t highest_before = highest_of_next_handles();

    open_session(3, 0);
    test_capability();
    test_bad_events();
    test_failures();
    test_other_work();
    succeed(set_registered(events[0], true));
    expect(reconfigure(false), NV_ENC_ERR_UNSUPPORTED_PARAM);
    close_session();
    expect(highest_of_next_handles(), highest_before);
}

int main(int argc, char **argv)
{
    is_async = !has_argument(argc, argv, "sync");
    succeed(NvEncodeAPIGetMaxSupportedVersion(&(uint32_t){0}));
    for (release = releases; release < releases + ARRAY_SIZE(releases); release++)
    {
        if (has_argument(argc, argv, "events"))
        {
            test_events();
            continue;
        }
        encode_stream(1, 0, "123456788");
        encode_stream(3, 0, "111444778");
        encode_stream(2, 3, "000113358");
    }
    return finish_tests();
}
