/*
 * The graphics adapters as Wine knows them, and the one that a Direct3D object belongs to.
 */

#define COBJMACROS
#define INITGUID
#include "win/win32.h"

#include <string.h>

#include <d3d9.h>
#include <d3d11_4.h>
#include <ddk/d3dkmthk.h>

#include "core/description.h"
#include "core/platform.h"
#include "win/graphics.h"

#define NVIDIA_VENDOR 0x10de
#define PCI_KEY L"System\\CurrentControlSet\\Enum\\PCI"
#define UUID_PROPERTY L"Properties\\{233A9EF3-AFC4-4ABD-B564-C32F21F1535C}\\0002"
#define LUID_PROPERTY L"Properties\\{60B193CB-5276-4D0F-96FC-F173ABAD3EC6}\\0002"

static bool read_property(HKEY device, const WCHAR *name, void *value, DWORD wanted)
{
    DWORD size = wanted;
    bool is_read;
    HKEY key;

    if (RegOpenKeyExW(device, name, 0, KEY_QUERY_VALUE, &key)) return false;
    is_read = !RegQueryValueExW(key, NULL, NULL, NULL, value, &size) && size == wanted;
    RegCloseKey(key);
    return is_read;
}

/* Below the bus is a key for each model, and below that one for each card. */
static size_t add_adapters(HKEY parent, const WCHAR *name, int depth, struct listed_adapter *list, size_t count)
{
    WCHAR child[MAX_PATH];
    HKEY key;

    if (count == MOST_ADAPTERS || RegOpenKeyExW(parent, name, 0, KEY_READ, &key)) return count;
    for (DWORD i = 0; depth && !RegEnumKeyExW(key, i, child, &(DWORD){MAX_PATH}, NULL, NULL, NULL, NULL); i++)
        count = add_adapters(key, child, depth - 1, list, count);
    if (!depth && read_property(key, LUID_PROPERTY, &list[count].luid, sizeof(list->luid)) &&
        read_property(key, UUID_PROPERTY, &list[count].uuid, sizeof(list->uuid)))
        count++;
    RegCloseKey(key);
    return count;
}

size_t wine_list_adapters(struct listed_adapter list[MOST_ADAPTERS])
{
    return add_adapters(HKEY_LOCAL_MACHINE, PCI_KEY, 2, list, 0);
}

/* We import neither user32.dll nor gdi32.dll, since a program that only computes starts faster without them. */
#define IMPORT(dll, name) ((__typeof__(name) *)platform_import(dll, #name))

void wine_look_for_adapters(void)
{
    __typeof__(EnumDisplayDevicesW) *enumerate = IMPORT("user32.dll", EnumDisplayDevicesW);

    if (enumerate) enumerate(NULL, 0, &(DISPLAY_DEVICEW){sizeof(DISPLAY_DEVICEW)}, 0);
}

bool wine_adapter_of_display(const char *name, struct adapter *adapter)
{
    __typeof__(D3DKMTCloseAdapter) *close_adapter = IMPORT("gdi32.dll", D3DKMTCloseAdapter);
    __typeof__(D3DKMTOpenAdapterFromGdiDisplayName) *open_adapter =
        IMPORT("gdi32.dll", D3DKMTOpenAdapterFromGdiDisplayName);
    D3DKMT_OPENADAPTERFROMGDIDISPLAYNAME display = {0};

    if (!open_adapter || !close_adapter ||
        !MultiByteToWideChar(CP_ACP, 0, name, -1, display.DeviceName, ARRAY_SIZE(display.DeviceName)) ||
        open_adapter(&display))
        return false;
    close_adapter(&(D3DKMT_CLOSEADAPTER){display.hAdapter});
    *adapter = (struct adapter){0};
    memcpy(&adapter->luid, &display.AdapterLuid, sizeof(adapter->luid));
    return true;
}

void direct3d_hold(void *object)
{
    IUnknown_AddRef((IUnknown *)object);
}

void direct3d_release(void *object)
{
    IUnknown_Release((IUnknown *)object);
}

/* The caller's reference to the object keeps the interface alive too. */
static void *as_interface(void *object, const IID *id)
{
    void *found;

    if (FAILED(IUnknown_QueryInterface((IUnknown *)object, id, &found))) return NULL;
    direct3d_release(found);
    return found;
}

void *direct3d_as_device(void *object, int version)
{
    return as_interface(object, version == 9    ? &IID_IDirect3DDevice9
                                : version == 10 ? &IID_ID3D10Device
                                                : &IID_ID3D11Device);
}

static bool adapter_of_dxgi_adapter(IDXGIAdapter *object, struct adapter *adapter)
{
    DXGI_ADAPTER_DESC description;

    if (FAILED(IDXGIAdapter_GetDesc(object, &description))) return false;
    memcpy(&adapter->luid, &description.AdapterLuid, sizeof(adapter->luid));
    adapter->is_nvidias = description.VendorId == NVIDIA_VENDOR;
    return true;
}

static bool adapter_of_dxgi_device(IDXGIDevice *device, struct adapter *adapter)
{
    IDXGIAdapter *parent;
    bool is_found;

    if (FAILED(IDXGIDevice_GetAdapter(device, &parent))) return false;
    is_found = adapter_of_dxgi_adapter(parent, adapter);
    IDXGIAdapter_Release(parent);
    return is_found;
}

static bool adapter_of_direct3d9_device(IDirect3DDevice9 *device, struct adapter *adapter)
{
    D3DDEVICE_CREATION_PARAMETERS creation;
    D3DADAPTER_IDENTIFIER9 identifier;
    IDirect3D9 *parent;
    bool is_found;

    if (FAILED(IDirect3DDevice9_GetCreationParameters(device, &creation)) ||
        FAILED(IDirect3DDevice9_GetDirect3D(device, &parent)))
        return false;
    is_found = SUCCEEDED(IDirect3D9_GetAdapterIdentifier(parent, creation.AdapterOrdinal, 0, &identifier)) &&
               wine_adapter_of_display(identifier.DeviceName, adapter);
    adapter->is_nvidias = is_found && identifier.VendorId == NVIDIA_VENDOR;
    IDirect3D9_Release(parent);
    return is_found;
}

bool wine_adapter_of_object(void *object, struct adapter *adapter)
{
    void *found;

    if ((found = as_interface(object, &IID_IDXGIDevice))) return adapter_of_dxgi_device(found, adapter);
    if ((found = as_interface(object, &IID_IDXGIAdapter))) return adapter_of_dxgi_adapter(found, adapter);
    return (found = direct3d_as_device(object, 9)) && adapter_of_direct3d9_device(found, adapter);
}
